import { nameLabel } from '../../default-names.ts';
import { colorTile } from '../../draw/scene.ts';
import type { Rect } from '../../grid/grid.ts';
import { forEachCell } from '../../grid/rect.ts';
import type { Brush } from '../../pack/brush.ts';
import type { PackContext } from '../../pack/context.ts';
import type { RuleLayer } from '../layers.ts';
import { Blocks } from '../rules/blocks.ts';
import { valueLayerOf, valuesOf } from '../rules/rule-sets.ts';
import type { MapLevel, MapSettings } from '../settings.ts';
import { eraseStamps, type MapEdit } from './paint.ts';

export function valueBrushId(value: number): string {
  return `value-${value}`;
}

/** On a layer that takes its values from another layer, the brushes paint that other layer. */
export function valueBrushes({ settings }: MapLevel, layer: RuleLayer, context: PackContext): Brush<MapSettings>[] {
  const holder = valueLayerOf(settings, layer);
  const paint = (edit: MapEdit, area: Rect, value: number): void => {
    const blocks = new Blocks(edit.level, layer);
    const cells = blocks.cellsOf(blocks.over(area));
    eraseStamps(edit, layer, cells);
    edit.fill(holder.id, cells, value);
  };
  const reader = (level: MapLevel): ((x: number, y: number) => number) => {
    const blocks = new Blocks(level, layer);
    return (x, y) => blocks.valueOfCell(x, y);
  };
  return valuesOf(settings, layer, context).map(({ value, name, color }) => ({
    id: valueBrushId(value),
    label: name,
    group: nameLabel(holder.name),
    icon: colorTile(color),
    paint: (edit, area) => paint(edit, area, value),
    erase: (edit, area) => paint(edit, area, 0),
    reader,
    matches: (level, x, y) => reader(level)(x, y) === value,
  }));
}

/** Empties the cells that have a value, and gives the others the first value. */
export function invertValues(edit: MapEdit, layer: RuleLayer, area: Rect, context: PackContext): void {
  const { settings } = edit.level;
  const [holder, first] = [valueLayerOf(settings, layer), valuesOf(settings, layer, context).at(0)];
  if (!first || holder.locked) return;
  eraseStamps(edit, layer, area);
  edit.write(holder.id, area, ({ width, cells }, clipped) =>
    forEachCell(clipped, (x, y) => (cells[y * width + x] = cells[y * width + x] ? 0 : first.value)),
  );
}
