import { spriteTile, type Part, type Tile } from '../../draw/scene.ts';
import type { Size } from '../../grid/grid.ts';
import { FLIP_DIAGONAL, FLIP_Y, ROTATE_CLOCKWISE, type Orientation } from '../../grid/orientation.ts';
import { msg, type Message } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import { EACH_COLOR, kindOfPiece, type Catalogue } from './catalogue.ts';
import { colorNames, colorNumber, type ColorName } from './colors.ts';
import type { DropTableDefinition } from './definitions/drop-table.ts';
import { findPiece } from './definitions/lookup.ts';
import type { PieceData, Placed } from './definitions/piece.ts';
import { fullHits, has, hasColor, hasTrigger, neededColors } from './definitions/traits.ts';
import type { Direction } from './directions.ts';
import { colorLabels } from './pictures.ts';
import { colorBit, colorSetOf, countdownOf, formOf, LARGE, shownColor, type Piece } from './piece.ts';
import { asPieceGoal, type Goal } from './settings.ts';

export const CELL = 128;
const ONE_CELL: Size = { width: 1, height: 1 };
const DIGIT = { width: 18, height: 24, advance: 18 };
const PLATE_DIGIT = { width: 24, height: 32, advance: 21 };
/** The middle of the plate in the `badge` picture, and how far left of it a second plate lies. */
const PLATE = { x: 97, y: 104, shift: 66 };
const PIP = 32;
const SAMPLE = 46;

export const picture = (name: string): string => `match3/${name}`;

/** For a piece that the pack lacks, or that cannot be where it is. */
export const missingTile: Tile = { name: picture('missing'), width: CELL, height: CELL, parts: [{ missing: true }] };

/** Colour 0 is a gem whose colour is left to chance. */
export function gemPicture(color: number): string {
  return picture(`gem-${color ? colorNames[color - 1] : 'random'}`);
}

export const gemPictures: readonly { id: string; label: Message }[] = colorNames.map((name) => ({
  id: gemPicture(colorNumber(name)),
  label: msg('{color} gem', { color: colorLabels[name] }),
}));

/** What a piece shows of its state. A number that it does not have is 0. */
interface Look {
  hits: number;
  color: ColorName | null;
  countdown: number;
  needed: readonly ColorName[];
}

/** A piece in play, 128 pixels to a cell. A side piece stands upright in the middle, unless it lies `across`. */
export function pieceTile(catalogue: Catalogue, piece: Piece, size?: Size, across = false): Tile {
  const { data, traits } = kindOfPiece(catalogue, piece);
  const look = {
    hits: catalogue.hitsAt[formOf(piece)],
    color: colorNames[shownColor(piece) - 1] ?? null,
    countdown: countdownOf(piece),
    needed: traits & EACH_COLOR ? colorNames.filter((name) => colorSetOf(piece) & colorBit(colorNumber(name))) : [],
  };
  return lookTile(data, look, size ?? (piece & LARGE ? data : ONE_CELL), across);
}

/** The same for a piece as it is painted. */
export function placedTile(data: PieceData, values: Omit<Placed, 'piece'> = {}, size?: Size, across = false): Tile {
  const needed = colorNames.filter((name) => neededColors(data, values).includes(name));
  const look = {
    hits: needed.length || (fullHits(data) && (values.hits ?? fullHits(data))),
    color: values.color ?? data.color,
    countdown: hasTrigger(data, 'countdown') ? (values.countdown ?? data.countdown) : 0,
    needed,
  };
  return lookTile(data, look, size ?? (has(data, 'footprint') ? data : ONE_CELL), across);
}

/** Every picture that a piece of these colours can show. */
export function picturesOf(data: PieceData, colors: readonly ColorName[]): string[] {
  const digits = Array.from({ length: 10 }, (_, digit) => picture(`digit-${digit}`));
  const canCount = hasTrigger(data, 'countdown') || fullHits(data) > 0;
  return [
    ...imagesIn(placedTile(data)),
    ...data.pictures,
    ...(hasColor(data) ? colors.map((color) => colorPicture(data, color)) : []),
    ...(neededColors(data).length > 0 ? colors.map((color) => picture(`pip-${color}`)) : []),
    ...(canCount ? [picture('badge'), ...digits] : []),
  ];
}

export function imagesIn({ parts }: Tile): string[] {
  return parts.flatMap((part) => ('image' in part ? part.image : []));
}

export function goalTile(goal: Goal, context: PackContext): Tile {
  if (goal.type === 'score') return spriteTile(picture('trophy'));
  if (goal.type === 'collect') return spriteTile(gemPicture(colorNumber(goal.color)));
  const data = findPiece(asPieceGoal(goal)?.piece ?? '', context)?.data;
  if (!data) return missingTile;
  // A goal that counts hits shows the picture with the most hits. One that counts pieces shows the one with the fewest.
  const hits = Math.max(1, data.countsHits || has(data, 'footprint') ? data.pictures.length : 1);
  return lookTile(data, { hits, color: data.color, countdown: 0, needed: [] }, ONE_CELL, false);
}

const facing: Record<Direction, Orientation> = { down: 0, left: ROTATE_CLOCKWISE, up: FLIP_Y, right: FLIP_DIAGONAL };

/** A spawner's or exit's picture is drawn for gems that fall down. This rotates it for other directions. */
export function fittingTile(name: 'spawner' | 'spawner-table' | 'exit', fall: Direction = 'down'): Tile {
  const tile = spriteTile(picture(name));
  if (fall === 'down') return tile;
  return { ...tile, name: `${tile.name}-${fall}`, parts: [{ image: picture(name), orientation: facing[fall] }] };
}

/** Adds a small picture of the first thing that the table drops besides plain gems, at the edge where gems come in. */
export function withDropSample(
  base: Tile,
  table: DropTableDefinition,
  context: PackContext,
  fall: Direction = 'down',
): Tile {
  const drop = table.data.drops.find(({ piece, color }) => piece !== 'gem' || color);
  const data = drop && findPiece(drop.piece, context)?.data;
  if (!data) return base;
  const look = { hits: 1, color: drop.color ?? data.color, countdown: 0, needed: [] };
  const images = imagesIn(lookTile(data, look, ONE_CELL, false));
  const [x, y] = [fall === 'left', fall === 'up'].map((isFar) => (isFar ? CELL - SAMPLE : 0));
  const parts = images.map((image) => ({ image, target: { x, y, width: SAMPLE, height: SAMPLE } }));
  return { ...base, name: [base.name, ...images].join('+'), parts: [...base.parts, ...parts] };
}

/** One end of a portal, with the number that pairs it with the other. */
export function portalTile(end: 'in' | 'out', number: number): Tile {
  const ring = spriteTile(picture(`portal-${end}`));
  const top = end === 'in' ? ring.height - DIGIT.height - 3 : 3;
  return {
    ...ring,
    name: `${ring.name}-${number}`,
    parts: [...ring.parts, ...digitParts(number, ring.width / 2, top)],
  };
}

/** Crops a tile to a rectangle, in its pixels. */
export function reframeTile(tile: Tile, left: number, top: number, { width, height }: Size): Tile {
  const parts = tile.parts.map((part) => {
    const target = part.target ?? { x: 0, y: 0, width: tile.width, height: tile.height };
    return { ...part, target: { ...target, x: target.x - left, y: target.y - top } };
  });
  return { name: `${tile.name}@${left},${top}`, width, height, parts };
}

function lookTile(data: PieceData, look: Look, size: Size, across: boolean): Tile {
  const { hits, color, countdown, needed } = look;
  const [width, height] = [size.width * CELL, size.height * CELL];
  const stage = data.pictures.at(hits > 0 ? Math.min(hits, data.pictures.length) - 1 : -1);
  const gem = hasColor(data) ? colorPicture(data, color) : undefined;
  const hasBadge = gem !== undefined && stage !== undefined && data.colorLook === 'badge';
  const stacked = [hasBadge ? undefined : gem, stage].filter((image) => image !== undefined);
  const images = stacked.length > 0 ? stacked : [picture('token')];
  const isTurned = across || (size.width - size.height) * (data.width - data.height) < 0;
  const numbers = [countdown, hits > Math.max(1, data.pictures.length) && needed.length === 0 ? hits : 0].filter(
    Boolean,
  );

  const parts: Part[] = images.map((image) => (isTurned ? { image, orientation: ROTATE_CLOCKWISE } : { image }));
  if (hasBadge) parts.push({ image: gem, target: { x: 2, y: 2, width: 56, height: 56 } });
  for (const [index, name] of needed.entries()) {
    const inRow = Math.min(4, needed.length - (index & ~3));
    const target = { x: (width - inRow * PIP) / 2 + (index % 4) * PIP, y: height - PIP * (1 + (index >> 2)) - 4 };
    parts.push({ image: picture(`pip-${name}`), target: { ...target, width: PIP, height: PIP } });
  }
  for (const [index, number] of numbers.entries()) {
    const [x, y] = [width - CELL - index * PLATE.shift, height - CELL];
    parts.push({ image: picture('badge'), target: { x, y, width: CELL, height: CELL } });
    parts.push(...digitParts(number, x + PLATE.x, y + PLATE.y - PLATE_DIGIT.height / 2, PLATE_DIGIT));
  }
  const marks = [
    hasBadge && gem,
    ...needed,
    ...numbers,
    width * height > CELL * CELL && `${size.width}x${size.height}`,
    isTurned && 'turned',
  ];
  return { name: [images.join('+'), ...marks.filter(Boolean)].join('~'), width, height, parts };
}

function colorPicture({ colorPictures }: PieceData, color: ColorName | null): string {
  return color ? (colorPictures[color] ?? gemPicture(colorNumber(color))) : gemPicture(0);
}

function digitParts(number: number, middle: number, y: number, { width, height, advance } = DIGIT): Part[] {
  const digits = [...String(number)];
  const left = middle - ((digits.length - 1) * advance + width) / 2;
  return digits.map((digit, place) => ({
    image: picture(`digit-${digit}`),
    target: { x: left + place * advance, y, width, height },
  }));
}
