import { lazyRows } from '../../grid/lazy-rows.ts';
import { mapExportFields } from '../../map/export.ts';
import type { Layer, MapLevel } from '../../map/settings.ts';
import type { PackContext } from '../../pack/context.ts';
import { COST_UNIT, walkMapOf } from './play/walk-map.ts';

/** What a game needs beside the drawing and the markers, which every kind's export has. */
export function terrainExportFields(level: MapLevel, context: PackContext): Record<string, unknown> {
  return {
    ...mapExportFields(level, context),
    costs: lazyRows(walkMapOf(level), (units) => units / COST_UNIT),
    rules: { layers: level.settings.layers.map(layerRules) },
  };
}

function layerRules(layer: Layer): object {
  const { id, name, type, blocking } = layer;
  return { id, name, type, blocking, walkway: layer.type === 'corner' ? null : (layer.walkway ?? null) };
}
