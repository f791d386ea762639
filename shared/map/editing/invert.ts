import { verticesOf } from '../../autotile/patterns.ts';
import type { Rect } from '../../grid/grid.ts';
import { forEachCell } from '../../grid/rect.ts';
import { fullRegion, spansOf, type Region } from '../../grid/region.ts';
import { memoize } from '../../memoize.ts';
import type { BrushContext } from '../../pack/brush.ts';
import { isEditable } from '../layer-tree.ts';
import { isCellLayer } from '../layers.ts';
import { paintedOf } from '../planes.ts';
import { activeLayer, type CornerLayer, type MapLevel } from '../settings.ts';
import { eraseStamps, LayerPainter, paintStamp, type MapEdit } from './paint.ts';
import { invertValues } from './value-brushes.ts';

/** Clears what the active layer holds, and fills the rest: with its commonest terrain, its set, or the stamp. */
export function invertLayer(edit: MapEdit, area: Rect, { art, layer: id, stamp, scatter }: BrushContext): void {
  const layer = activeLayer(edit.level.settings, id);
  if (!isCellLayer(layer) || !isEditable(edit.level.settings, layer)) return;
  if (layer.type === 'rules') return invertValues(edit, layer, area, art);
  const swap = (within: Rect, empty: number, filling: (x: number, y: number) => number): void =>
    edit.write(layer.id, within, ({ width, cells }, clipped) =>
      forEachCell(clipped, (x, y) => (cells[y * width + x] = cells[y * width + x] === empty ? filling(x, y) : empty)),
    );
  if (layer.type === 'tiles') {
    const filled = regionWhere(area, (x, y) => edit.get(layer.id, x, y) !== 0);
    if (stamp) paintStamp(edit, layer, area, stamp, { origin: area, mirror: 0 }, scatter);
    for (const span of spansOf(filled)) eraseStamps(edit, layer, span);
    return;
  }
  if (layer.type === 'corner') {
    const terrain = commonestIn(edit)(layer);
    swap(verticesOf(area), layer.empty, () => terrain);
  } else {
    swap(area, 0, () => 1);
  }
  const painter = new LayerPainter(edit, layer, art.tilesets);
  painter.unpin(area);
  painter.repair(area);
}

function regionWhere(area: Rect, holds: (x: number, y: number) => boolean): Region {
  const region = fullRegion(area);
  forEachCell(area, (x, y) => (region.cells[(y - area.y) * area.width + x - area.x] = Number(holds(x, y))));
  return region;
}

/** Counted once for an edit, which may invert thousands of areas. */
const commonestIn = memoize((edit: MapEdit) => memoize((layer: CornerLayer) => commonestTerrain(edit.level, layer)));

function commonestTerrain(level: MapLevel, layer: CornerLayer): number {
  const counts = new Int32Array(256);
  paintedOf(level, layer)?.cells.forEach((terrain) => counts[terrain]++);
  counts[layer.empty] = -1;
  return counts.indexOf(Math.max(...counts));
}
