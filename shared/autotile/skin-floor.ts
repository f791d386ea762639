import type { Tile, TileLayer } from '../draw/scene.ts';
import { cellAt, type Grid } from '../grid/grid.ts';
import type { Skin } from './skin.ts';

export type FloorTiles = Pick<TileLayer, 'keyAt' | 'tile'>;

export const missingFloor: Tile = { name: 'skins/missing', width: 128, height: 128, parts: [{ missing: true }] };

export function floorTiles(skin: Skin | undefined, mask: Grid): FloorTiles {
  if (skin?.floor.type !== 'checker')
    return { keyAt: (x, y) => (cellAt(mask, x, y) ? 1 : 0), tile: () => missingFloor };
  const { squares } = skin.floor;
  return {
    keyAt: (x, y) => (cellAt(mask, x, y) ? 1 + ((x + y) % squares.length) : 0),
    tile: (key) => ({
      name: `skins/${skin.id}/floor-${key - 1}`,
      width: skin.cell,
      height: skin.cell,
      parts: [squares[key - 1]],
    }),
  };
}

/** A checker's squares, in order. A floor that follows the board's shape has none. */
export function everyFloorTile(skin: Skin): Tile[] {
  const { tile } = floorTiles(skin, { width: 0, height: 0, cells: new Uint8Array() });
  return skin.floor.type === 'checker' ? skin.floor.squares.map((_, index) => tile(index + 1)) : [];
}
