import { terrainSetOf } from '../autotile/terrain-set.ts';
import { NO_TILE_ID, solveTerrain } from '../autotile/terrain-solve.ts';
import { lazyRows } from '../grid/lazy-rows.ts';
import type { PackContext } from '../pack/context.ts';
import { bytePlane } from '../pack/plane.ts';
import { cornerSetOf } from './layer-art.ts';
import { costOf, groundOf, type MapLevel } from './settings.ts';

/** The ground's tiles and terrains, for the JSON export. */
export function mapExportFields(level: MapLevel, { tilesets }: PackContext): Record<string, unknown> {
  const ground = groundOf(level.settings);
  const cornerSet = ground && cornerSetOf(ground, tilesets);
  if (!ground || !cornerSet) return { tiles: null, terrains: [], transitions: [] };
  const set = terrainSetOf(cornerSet);
  const tiles = solveTerrain(bytePlane(level, ground.id), set);
  return {
    tiles: lazyRows(tiles, (id) => (id === NO_TILE_ID ? -1 : id)),
    terrains: set.terrains.map((name, terrain) => ({ name, cost: costOf(ground, terrain, cornerSet) })),
    transitions: set.transitions,
  };
}
