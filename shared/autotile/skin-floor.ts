import type { Tile, TileLayer } from '../draw/scene.ts';
import { cellAt, type ReadonlyGrid } from '../grid/grid.ts';
import { neighboursAt } from './patterns.ts';
import { setTilesOf, type SetTiles } from './sets.ts';
import { findSheet } from './sheet-tiles.ts';
import type { Skin } from './skin.ts';
import type { Tileset } from './tileset.ts';

export type Drawing = Pick<TileLayer, 'keyAt' | 'tile'>;

const missingFloor: Tile = { name: 'skins/missing', width: 128, height: 128, parts: [{ missing: true }] };

/** A checker's squares, in order. */
export function checkerTiles({ id, cell, floor }: Skin): Tile[] {
  const squares = floor.type === 'checker' ? floor.squares : [];
  return squares.map((part, index) => ({
    name: `skins/${id}/floor-${index}`,
    width: cell,
    height: cell,
    parts: [part],
  }));
}

/** Undefined for a checker, and where the pack has lost the floor's sheet or set. */
export function floorSet({ floor }: Skin, tilesets: readonly Tileset[]): SetTiles | undefined {
  if (floor.type !== 'set') return undefined;
  const sheet = findSheet(tilesets, floor.tileset);
  const set = sheet?.sets.find(({ id, type }) => id === floor.set && type !== 'corner');
  return sheet && set && setTilesOf(sheet, set);
}

/** A blob, edge or A2 set on a mask's land. */
export function drawFilled(tiles: SetTiles, mask: ReadonlyGrid): Drawing {
  return {
    keyAt: (x, y) => cellAt(mask, x, y) && tiles.keyAt(tiles.reduce(neighboursAt(mask, x, y)), 0, x, y),
    tile: (key) => tiles.tile(key),
  };
}

/** Without its skin or its set, the floor is shown as missing. */
export function drawFloor(skin: Skin | undefined, mask: ReadonlyGrid, tilesets: readonly Tileset[]): Drawing {
  const set = skin && floorSet(skin, tilesets);
  if (set) return drawFilled(set, mask);
  const squares = skin?.floor.type === 'checker' ? checkerTiles(skin) : [missingFloor];
  return {
    keyAt: (x, y) => cellAt(mask, x, y) && 1 + ((x + y) % squares.length),
    tile: (key) => squares[key - 1],
  };
}
