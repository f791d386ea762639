import type { Sheet } from '../autotile/sheet.ts';
import { isCollection, tileDataOf } from '../autotile/tile-data.ts';
import { columnOf, rowOf, type TileRef } from '../autotile/tile-ref.ts';
import { isInside, type Size } from '../grid/grid.ts';

/** `slots` is the size of the sheet's image in tiles. A collection needs none. */
export function hasTile(sheet: Sheet, slots: Size, tile: TileRef): boolean {
  return isCollection(sheet)
    ? tileDataOf(sheet, tile)?.picture !== undefined
    : isInside(slots, columnOf(tile), rowOf(tile));
}
