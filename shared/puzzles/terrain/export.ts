import { terrainSetOf } from '../../autotile/terrain-set.ts';
import { NO_TILE_ID, solveTerrain } from '../../autotile/terrain-solve.ts';
import type { Tileset } from '../../autotile/tileset.ts';
import { lazyRows } from '../../grid/lazy-rows.ts';
import type { PackContext } from '../../pack/context.ts';
import { bytePlane } from '../../pack/plane.ts';
import { cornerSetOf } from './layer-art.ts';
import { COST_UNIT, walkMapOf } from './play/walk-map.ts';
import { costOf, groundOf, type Layer, type TerrainLevel } from './settings.ts';

/** What a game needs beside the drawing and the markers, which every kind's export has. */
export function terrainExportFields(level: TerrainLevel, { tilesets }: PackContext): Record<string, unknown> {
  return {
    ...groundFields(level, tilesets),
    costs: lazyRows(walkMapOf(level), (units) => units / COST_UNIT),
    rules: { layers: level.settings.layers.map(layerRules) },
  };
}

function layerRules(layer: Layer): object {
  const { id, name, type, blocking } = layer;
  return { id, name, type, blocking, walkway: layer.type === 'corner' ? null : (layer.walkway ?? null) };
}

function groundFields(level: TerrainLevel, tilesets: readonly Tileset[]): Record<string, unknown> {
  const ground = groundOf(level.settings);
  const cornerSet = ground && cornerSetOf(ground, tilesets);
  if (!ground || !cornerSet) return { tiles: null, terrains: [], transitions: [] };
  const set = terrainSetOf(cornerSet);
  const tiles = solveTerrain(bytePlane(level, ground.id), set);
  return {
    tiles: lazyRows(tiles, (id) => (id === NO_TILE_ID ? -1 : id)),
    terrains: set.terrains.map((name, terrain) => ({ name, cost: costOf(ground, terrain) })),
    transitions: set.transitions,
  };
}
