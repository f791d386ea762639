import { tileRef, type TileRef } from '../../../autotile/tile-ref.ts';
import { InputError } from '../../../errors.ts';
import { pointAt, type Grid } from '../../../grid/grid.ts';
import { NumberCache } from '../../../grid/number-cache.ts';
import { msg } from '../../../messages.ts';
import { GID_MASK, GID_ORIENTATION_SHIFT } from '../model.ts';
import type { ImportedSheet, MapTileset } from './tilesets.ts';

/** The tiles that a layer takes from one sheet. */
export interface LayerPart {
  imported: ImportedSheet;
  tiles: Grid<Uint32Array>;
  /** How many cells hold each tile. */
  uses: { tile: TileRef; cells: number }[];
}

interface Use {
  tile: TileRef;
  cells: number;
  /** Undefined for an empty cell, and for a tile that is left out. */
  target: Uint32Array | undefined;
}

/** Sorts a layer's gids by tileset, as a Tilewright layer draws from one sheet. `reserve` precedes each new grid. */
export function splitLayer(gids: Grid<Uint32Array>, tilesets: readonly MapTileset[], reserve: () => void): LayerPart[] {
  const parts = new Map<ImportedSheet, LayerPart>();

  function partFor(imported: ImportedSheet): LayerPart {
    let part = parts.get(imported);
    if (!part) {
      reserve();
      part = { imported, tiles: { ...gids, cells: new Uint32Array(gids.cells.length) }, uses: [] };
      parts.set(imported, part);
    }
    return part;
  }

  function firstUse(gid: number, at: number): Use {
    const number = gid & GID_MASK;
    const tileset = tilesets.findLast(({ firstGid }) => firstGid <= number);
    if (number === 0 || (tileset && !tileset.imported)) return { tile: 0, cells: 0, target: undefined };
    const id = number - (tileset?.firstGid ?? 0);
    const imported = tileset?.imported;
    if (!imported || id >= imported.slots.width * imported.slots.height) {
      const { x, y } = pointAt(gids, at);
      throw new InputError(msg("tile {number} is in none of the map's tilesets", { number }), [
        msg('cell {x}, {y}', { x, y }),
      ]);
    }
    const { x: column, y: row } = pointAt(imported.slots, id);
    const part = partFor(imported);
    const use = { tile: tileRef(column, row, gid >>> GID_ORIENTATION_SHIFT), cells: 0, target: part.tiles.cells };
    part.uses.push(use);
    return use;
  }

  const uses: Use[] = [{ tile: 0, cells: 0, target: undefined }];
  const indexOfUse = new NumberCache((gid, at) => uses.push(firstUse(gid, at)) - 1);
  const { cells } = gids;
  for (let at = 0; at < cells.length; at++) {
    const use = uses[indexOfUse.get(cells[at], at)];
    use.cells++;
    if (use.target) use.target[at] = use.tile;
  }
  return tilesets.flatMap(({ imported }) => (imported && parts.get(imported)) ?? []);
}
