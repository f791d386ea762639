import { boundsOf, forEachCell } from '../../grid/rect.ts';
import type { RuleLayer } from '../../map/layers.ts';
import { paintedOf } from '../../map/planes.ts';
import { ruleSetOf, valueLayerOf } from '../../map/rules/rule-sets.ts';
import type { MapLevel } from '../../map/settings.ts';
import { msg } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Cell, Problem } from '../contract.ts';
import { MOST_CELLS_LISTED, warning } from '../problem.ts';

export function ruleProblems(level: MapLevel, layer: RuleLayer, context: PackContext): Problem[] {
  const set = ruleSetOf(layer, context);
  if (!set) return [warning('missing-rules', msg('{layer}: its rule set is not in the pack.', { layer: layer.name }))];
  if (layer.source !== undefined) {
    if (valueLayerOf(level.settings, layer) !== layer) return [];
    const message = msg('{layer}: the layer that it takes its values from is gone, or has none of its own.', {
      layer: layer.name,
    });
    return [warning('missing-rules', message)];
  }
  const painted = paintedOf(level, layer);
  if (!painted) return [];
  const isKnown = new Uint8Array(256).fill(1, 0, 1);
  for (const { value } of set.data.values) isKnown[value] = 1;
  const cells: Cell[] = [];
  let total = 0;
  forEachCell(boundsOf(level), (x, y) => {
    if (!isKnown[painted.cells[y * level.width + x]] && total++ < MOST_CELLS_LISTED) cells.push([x, y]);
  });
  const message = msg(
    '{layer}: {total, plural, one {# cell holds} other {# cells hold}} a value that {set} does not have.',
    {
      layer: layer.name,
      total,
      set: set.name,
    },
  );
  return total > 0 ? [warning('unknown-value', message, cells)] : [];
}
