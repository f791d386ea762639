import type { TileRef } from '../../../autotile/tile-ref.ts';
import { within } from '../../../errors.ts';
import { pointAt, type Grid } from '../../../grid/grid.ts';
import { NumberCache } from '../../../grid/number-cache.ts';
import { hasTile } from '../../../map/has-tile.ts';
import { msg } from '../../../messages.ts';
import { isMissingFile } from '../rest.ts';
import { GID_MASK } from '../tile-ids.ts';
import { findTile, type ImportedSheet, type MapTileset } from './tilesets.ts';

/** One tile, and how many cells of a layer hold it. */
export interface TileUse {
  tileset: MapTileset;
  tile: TileRef;
  gid: number;
  cells: number;
}

/** Replaces each gid with 1 + the index of its use, and returns the uses. */
export function countTiles(gids: Grid<Uint32Array>, tilesets: readonly MapTileset[]): TileUse[] {
  const uses: TileUse[] = [];
  const numbers = new NumberCache((gid, at) => {
    if ((gid & GID_MASK) === 0) return 0;
    const found = within(msg('cell {x}, {y}', { ...pointAt(gids, at) }), () => findTile(tilesets, gid));
    return uses.push({ ...found, gid, cells: 0 });
  });
  const { cells } = gids;
  for (let at = 0; at < cells.length; at++) {
    const number = (cells[at] = numbers.get(cells[at], at));
    if (number) uses[number - 1].cells++;
  }
  return uses;
}

/**
 * Whether the tileset has no such tile, as when its image was made smaller. A missing tileset is reported once, not for
 * each tile.
 */
export function isStale({ sheet, slots }: ImportedSheet, tile: TileRef): boolean {
  return !isMissingFile(sheet) && !hasTile(sheet, slots, tile);
}
