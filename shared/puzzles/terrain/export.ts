import { createGrid, isInside } from '../../grid/grid.ts';
import { lazyRows } from '../../grid/lazy-rows.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { mapExportFields } from '../../map/export.ts';
import { placedLayers } from '../../map/layer-tree.ts';
import type { MapLayer, RuleLayer } from '../../map/layers.ts';
import { paintedOf } from '../../map/planes.ts';
import { valueLayerOf, valuesOf } from '../../map/rules/rule-sets.ts';
import type { MapLevel } from '../../map/settings.ts';
import type { PackContext } from '../../pack/context.ts';
import { isFenced, sidesAt } from './play/steps.ts';
import { COST_UNIT, walkCostsOf, type WalkCosts } from './play/walk-map.ts';

/** What a game needs beside the drawing and the markers, which every kind's export has. */
export function terrainExportFields(level: MapLevel, context: PackContext): Record<string, unknown> {
  const map = walkCostsOf(level, context);
  return {
    ...mapExportFields(level, context),
    costs: lazyRows(map, (units) => units / COST_UNIT),
    ...(map.fences && { fences: fencesOf(map) }),
    rules: {
      layers: placedLayers(level.settings).flatMap(({ layer }) =>
        layer.type === 'group'
          ? []
          : { ...layerRules(layer), ...(layer.type === 'rules' && valueFields(level, layer, context)) },
      ),
    },
  };
}

/** Each pair of neighbours that a shape lies between, once. */
function fencesOf(map: WalkCosts): number[][] {
  const pairs: number[][] = [];
  forEachCell(boundsOf(map), (x, y) => {
    for (const side of sidesAt(map, x, y)) {
      const isLater = side.y > 0 || (side.y === 0 && side.x > 0);
      const [toX, toY] = [x + side.x, y + side.y];
      if (isLater && isInside(map, toX, toY) && isFenced(map, x, y, side.x, side.y)) pairs.push([x, y, toX, toY]);
    }
  });
  return pairs;
}

/** What was painted on a rule layer, or which layer it draws. */
function valueFields(level: MapLevel, layer: RuleLayer, context: PackContext): object {
  const holder = valueLayerOf(level.settings, layer);
  if (holder !== layer) return { source: holder.id };
  const cells = paintedOf(level, layer) ?? createGrid(level.width, level.height);
  return { values: valuesOf(level.settings, layer, context), cells: lazyRows(cells, (value) => value) };
}

function layerRules(layer: MapLayer): object {
  const { id, name, type } = layer;
  const blocking = ('blocking' in layer && layer.blocking) ?? false;
  return { id, name, type, blocking, walkway: ('walkway' in layer ? layer.walkway : null) ?? null };
}
