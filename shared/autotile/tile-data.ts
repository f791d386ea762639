import type { Size } from '../grid/grid.ts';
import type { Sheet, TileData } from './sheet.ts';
import { columnOf, rowOf, tileRef, type TileRef } from './tile-ref.ts';

/** A collection has no grid of its own, so its tiles are numbered in rows of this many. */
export const COLLECTION_COLUMNS = 256;

/** Whether each of its tiles has an image of its own. */
export function isCollection(sheet: Sheet): boolean {
  return sheet.image === '';
}

/** A tile's key in `Sheet.tiles`, however it is turned. */
export function slotKey(tile: TileRef): string {
  return `${columnOf(tile)},${rowOf(tile)}`;
}

export function tileDataOf(sheet: Sheet, tile: TileRef): TileData | undefined {
  return sheet.tiles?.[slotKey(tile)];
}

/** The tiles that have any data, row by row. Of a collection, these are all its tiles. */
export function tilesWithData(sheet: Sheet): { tile: TileRef; data: TileData }[] {
  const entries = Object.entries(sheet.tiles ?? {}).map(([key, data]) => {
    const [column, row] = key.split(',').map(Number);
    return { tile: tileRef(column, row), data };
  });
  return entries.sort((a, b) => a.tile - b.tile);
}

/** A copy of the sheet in which a tile has these fields. An undefined field is removed. */
export function withTileData(sheet: Sheet, tile: TileRef, fields: Partial<TileData>): Sheet {
  const kept = Object.entries<unknown>({ ...tileDataOf(sheet, tile), ...fields }).filter(
    ([, value]) => value !== undefined,
  );
  const all = Object.entries({ ...sheet.tiles, [slotKey(tile)]: Object.fromEntries(kept) });
  const tiles = all.filter(([, data]) => Object.keys(data).length > 0);
  return { ...sheet, tiles: tiles.length > 0 ? Object.fromEntries(tiles) : undefined };
}

/** In the sheet's own pixels, before the tile is turned. */
export function tileSizeOf(sheet: Sheet, tile: TileRef): Size {
  const { width, height } = tileDataOf(sheet, tile)?.picture?.area ?? {
    width: sheet.tileWidth,
    height: sheet.tileHeight,
  };
  return { width, height };
}
