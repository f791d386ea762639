import { spriteTile, type Tile } from '../../draw/scene.ts';
import { findPiece, layersOf, type GameData } from './game.ts';

export const shapeNames = ['disc', 'block', 'ring', 'diamond', 'star'] as const;
export const shapeColors = ['blue', 'orange', 'green', 'purple', 'red', 'yellow', 'cyan', 'grey'] as const;

export const PLAIN_GROUND = 'shapes/ground';

/** Stands for a piece that the game does not have. */
const UNKNOWN_PIECE = 'shapes/unknown';

/** Default pictures for common piece names. */
const usualLooks: [RegExp, string][] = [
  [/wall|rock|stone/, 'block-grey'],
  [/box|crate/, 'block-orange'],
  [/exit|goal|target/, 'ring-green'],
  [/coin|star|key/, 'star-yellow'],
];

/** The designer's picture, or the script's, or else a plain shape. */
export function pictureOf({ outline, pictures }: GameData, name: string): string {
  const piece = findPiece(outline, name);
  if (!piece) return UNKNOWN_PIECE;
  if (Object.hasOwn(pictures, name)) return pictures[name];
  if (piece.picture) return piece.picture;

  const words = name.toLowerCase();
  const namedColor = shapeColors.find((color) => words.includes(color));
  const usual = usualLooks.find(([pattern]) => pattern.test(words));
  const isFirstOfItsLook = usual && outline.pieces.find((each) => usual[0].test(each.name.toLowerCase())) === piece;
  if (isFirstOfItsLook && !namedColor) return `shapes/${usual[1]}`;

  // What lies on top is round, so that the layers under it still show.
  const index = outline.pieces.indexOf(piece);
  const fromTop = layersOf(outline).reverse().indexOf(piece.layer);
  const shape = shapeNames[(fromTop + Math.floor(index / shapeColors.length)) % shapeNames.length];
  return `shapes/${shape}-${namedColor ?? shapeColors[index % shapeColors.length]}`;
}

export function pieceTile(game: GameData | undefined, name: string): Tile {
  return spriteTile(game ? pictureOf(game, name) : UNKNOWN_PIECE);
}
