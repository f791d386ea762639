import { columnOf, HEX_TURN, MAX_SHEET_SIDE, orientationOf, rowOf, tileRef } from '../../autotile/tile-ref.ts';
import type { TileRef } from '../../autotile/tile-ref.ts';
import { InputError } from '../../errors.ts';
import { msg } from '../../messages.ts';

/** A gid's top three bits are an Orientation, and the fourth is `HEX_TURN`. */
export const GID_MASK = 0x0fffffff;
const ORIENTATION_SHIFT = 29;

/** The last row is reserved for `BLANK_TILE`. */
const ROWS = MAX_SHEET_SIDE - 1;

/** The tile with this id, on a sheet of so many columns. Ids past the last possible row continue in further columns. */
export function tileOfId(id: number, columns: number, gid = 0): TileRef {
  const beyond = id - columns * ROWS;
  const column = beyond < 0 ? id % columns : columns + Math.floor(beyond / ROWS);
  if (column >= MAX_SHEET_SIDE)
    throw new InputError(msg('no tileset can have a tile with the id {id}', { id: `${id}` }));
  const row = beyond < 0 ? Math.floor(id / columns) : beyond % ROWS;
  return tileRef(column, row, gid >>> ORIENTATION_SHIFT) | (gid & HEX_TURN);
}

export function idOfTile(tile: TileRef, columns: number): number {
  const [column, row] = [columnOf(tile), rowOf(tile)];
  return column < columns ? row * columns + column : column * ROWS + row;
}

/** The top bits of its gid. */
export function flagsOfTile(tile: TileRef): number {
  return ((orientationOf(tile) << ORIENTATION_SHIFT) | (tile & HEX_TURN)) >>> 0;
}
