import { unpackCorners, packCorners, type Pattern } from '../../../autotile/patterns.ts';
import { NO_TERRAIN, type AutoSet } from '../../../autotile/sheet.ts';
import type { WangSetToWrite } from './model.ts';

const WANG_TYPES = { corner: 'corner', edge: 'edge', blob: 'mixed', a2: 'mixed' } as const;
const FILLED_COLOR = '#f2a33c';
const NO_ICON = -1;

export interface PatternTile {
  id: number;
  pattern: Pattern;
  weight: number;
}

/** The tiles that a set names on a sheet with so many columns. */
export function tilesOfSet(set: AutoSet, columns: number): PatternTile[] {
  if (set.type === 'a2') return [];
  return set.tiles
    .filter(({ column }) => column < columns)
    .map((tile) => ({
      id: tile.row * columns + tile.column,
      pattern: 'corners' in tile ? packCorners(tile.corners) : tile.neighbours,
      weight: tile.weight,
    }));
}

export function writeWangSet(set: AutoSet, tiles: readonly PatternTile[]): WangSetToWrite {
  // Tiled gives a tile one place in a set.
  const byId = new Map(tiles.map(({ id, pattern }) => [id, wangId(set, pattern)]));
  const wangtiles = [...byId].map(([tileid, wangid]) => ({ tileid, wangid })).sort((a, b) => a.tileid - b.tileid);
  const iconOf = (color: number): number =>
    wangtiles.find(({ wangid }) => wangid.filter((each) => each === color).length >= 4)?.tileid ?? NO_ICON;
  const terrains = set.type === 'corner' ? set.terrains : [{ name: set.name, color: FILLED_COLOR }];
  const colors = terrains.map(({ name, color }, index) => ({ name, color, tile: iconOf(index + 1), probability: 1 }));
  return { name: set.name, type: WANG_TYPES[set.type], tile: colors[0].tile, colors, wangtiles };
}

function wangId(set: AutoSet, pattern: Pattern): number[] {
  if (set.type !== 'corner') return Array.from({ length: 8 }, (_, place) => (pattern >> place) & 1);
  const [topLeft, topRight, bottomRight, bottomLeft] = unpackCorners(pattern).map((terrain) =>
    terrain === NO_TERRAIN || terrain >= set.terrains.length ? 0 : terrain + 1,
  );
  return [0, topRight, 0, bottomRight, 0, bottomLeft, 0, topLeft];
}
