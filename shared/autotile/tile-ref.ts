import type { Grid, Rect } from '../grid/grid.ts';
import { combine, type Orientation } from '../grid/orientation.ts';

/**
 * A tile of a sheet as one cell value; 0 is no tile. It holds the column and row rather than an index, so widening
 * the image does not scramble maps.
 */
export type TileRef = number;

const SIDE_BITS = 12;
const SIDE_MASK = (1 << SIDE_BITS) - 1;
const ORIENTATION_SHIFT = 2 * SIDE_BITS;
const PRESENT = 1 << (ORIENTATION_SHIFT + 3);

/** On a hexagonal map, rotates a tile by 120 degrees. On such a map the diagonal flip bit rotates it by 60 degrees. */
export const HEX_TURN = PRESENT << 1;

/** The most columns or rows that a sheet can have. */
export const MAX_SHEET_SIDE = 1 << SIDE_BITS;

export function tileRef(column: number, row: number, orientation: Orientation = 0): TileRef {
  return PRESENT | (orientation << ORIENTATION_SHIFT) | (row << SIDE_BITS) | column;
}

export function columnOf(tile: TileRef): number {
  return tile & SIDE_MASK;
}

export function rowOf(tile: TileRef): number {
  return (tile >>> SIDE_BITS) & SIDE_MASK;
}

export function orientationOf(tile: TileRef): Orientation {
  return (tile >>> ORIENTATION_SHIFT) & 7;
}

export function turnTile(tile: TileRef, turn: Orientation): TileRef {
  return tile && tileRef(columnOf(tile), rowOf(tile), combine(orientationOf(tile), turn)) | (tile & HEX_TURN);
}

export function isTileRef(value: number): boolean {
  return (value & PRESENT) !== 0;
}

/** A pin that keeps a cell empty. Its slot lies outside every possible image. */
export const BLANK_TILE: TileRef = tileRef(SIDE_MASK, SIDE_MASK);

export function isBlank(tile: TileRef): boolean {
  return columnOf(tile) === SIDE_MASK && rowOf(tile) === SIDE_MASK;
}

/** The tiles of a rectangle of slots. */
export function stampOf({ x, y, width, height }: Rect): Grid<Uint32Array> {
  const tileAt = (_: unknown, index: number): TileRef => tileRef(x + (index % width), y + Math.floor(index / width));
  return { width, height, cells: Uint32Array.from({ length: width * height }, tileAt) };
}
