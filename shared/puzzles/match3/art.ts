import { spriteTile, type Tile } from '../../draw/scene.ts';
import {
  BOMB,
  COLOR_GEM,
  colorOf,
  COLUMN_GEM,
  crateHits,
  INGREDIENT,
  isCrate,
  isGem,
  ROW_GEM,
  SPREADER,
  STONE,
  typeOf,
  type Piece,
} from './piece.ts';
import { colorNames, colorNumber, type Goal } from './settings.ts';
import { capitalize } from './wording.ts';

const picture = (name: string): string => `match3/${name}`;

const typePictures: Record<number, string> = {
  [ROW_GEM]: picture('line-row'),
  [COLUMN_GEM]: picture('line-column'),
  [BOMB]: picture('bomb'),
  [COLOR_GEM]: picture('color-gem'),
  [INGREDIENT]: picture('ingredient'),
  [SPREADER]: picture('spreader'),
  [STONE]: picture('stone'),
};

export const lockPicture = picture('lock');
export const spawnerPicture = picture('spawner');
export const exitPicture = picture('exit');

/** For the palette, where the picture on the board would be too thin to tell. */
export function fittingIcon(fitting: 'spawner' | 'exit' | 'portal-in' | 'portal-out'): Tile {
  return spriteTile(picture(`icon-${fitting}`));
}

/** Colour 0 is a gem whose colour is left to chance. */
export function gemPicture(color: number): string {
  return picture(`gem-${color ? colorNames[color - 1] : 'random'}`);
}

export function jellyPicture(layers: number): string {
  return picture(`jelly-${layers}`);
}

/** Bottom first. A special is an overlay, so that it works on a gem of the designer's own. */
export function piecePictures(piece: Piece): string[] {
  if (isCrate(piece)) return [picture(`crate-${crateHits(piece)}`)];
  const own = typeOf(piece) in typePictures ? [typePictures[typeOf(piece)]] : [];
  return isGem(piece) ? [gemPicture(colorOf(piece)), ...own] : own;
}

export function pieceTile(piece: Piece): Tile {
  return spriteTile(...piecePictures(piece));
}

const DIGIT = { width: 18, height: 24 };

/** One end of a portal, with the number that pairs it with the other. */
export function portalTile(end: 'in' | 'out', number: number): Tile {
  const ring = spriteTile(picture(`portal-${end}`));
  const digits = [...String(number)];
  const left = (ring.width - digits.length * DIGIT.width) / 2;
  const top = end === 'in' ? ring.height - DIGIT.height - 3 : 3;
  const parts = digits.map((digit, place) => ({
    image: picture(`digit-${digit}`),
    target: { x: left + place * DIGIT.width, y: top, ...DIGIT },
  }));
  return { ...ring, name: `${ring.name}-${number}`, parts: [...ring.parts, ...parts] };
}

const goalPictures = {
  score: picture('trophy'),
  jelly: jellyPicture(2),
  crates: picture('crate-1'),
  spreaders: typePictures[SPREADER],
  ingredients: typePictures[INGREDIENT],
};

export function goalPicture(goal: Goal): string {
  return goal.type === 'collect' ? gemPicture(colorNumber(goal.color)) : goalPictures[goal.type];
}

export const gemPictures: readonly { id: string; label: string }[] = colorNames.map((name) => ({
  id: gemPicture(colorNumber(name)),
  label: capitalize(`${name} gem`),
}));
