import { lazyRows } from '../../grid/lazy-rows.ts';
import { mapExportFields } from '../../map/export.ts';
import { placedLayers } from '../../map/layer-tree.ts';
import type { MapLayer } from '../../map/layers.ts';
import type { MapLevel } from '../../map/settings.ts';
import type { PackContext } from '../../pack/context.ts';
import { COST_UNIT, walkCostsOf } from './play/walk-map.ts';

/** What a game needs beside the drawing and the markers, which every kind's export has. */
export function terrainExportFields(level: MapLevel, context: PackContext): Record<string, unknown> {
  return {
    ...mapExportFields(level, context),
    costs: lazyRows(walkCostsOf(level, context), (units) => units / COST_UNIT),
    rules: {
      layers: placedLayers(level.settings).flatMap(({ layer }) => (layer.type === 'group' ? [] : layerRules(layer))),
    },
  };
}

function layerRules(layer: MapLayer): object {
  const { id, name, type } = layer;
  const blocking = ('blocking' in layer && layer.blocking) ?? false;
  return { id, name, type, blocking, walkway: ('walkway' in layer ? layer.walkway : null) ?? null };
}
