import { verticesOf } from '../../autotile/patterns.ts';
import type { Rect } from '../../grid/grid.ts';
import { forEachCell } from '../../grid/rect.ts';
import type { BrushContext } from '../../pack/brush.ts';
import { paintedOf } from '../planes.ts';
import { activeLayer, type CornerLayer, type MapLevel } from '../settings.ts';
import { obstacleTo } from './brushes.ts';
import { LayerPainter, stampTileAt, type MapEdit } from './paint.ts';

/** Clears what the active layer holds, and fills the rest: with its commonest terrain, its set, or the stamp. */
export function invertLayer(edit: MapEdit, area: Rect, { art, layer: id, stamp }: BrushContext): void {
  const layer = activeLayer(edit.level.settings, id);
  if (obstacleTo(layer)) return;
  const swap = (within: Rect, empty: number, filling: (x: number, y: number) => number): void =>
    edit.write(layer.id, within, ({ width, cells }, clipped) =>
      forEachCell(clipped, (x, y) => (cells[y * width + x] = cells[y * width + x] === empty ? filling(x, y) : empty)),
    );
  if (layer.type === 'tiles') {
    return swap(area, 0, (x, y) => (stamp ? stampTileAt(stamp, { origin: area, mirror: 0 }, x, y) : 0));
  }
  if (layer.type === 'corner') {
    const terrain = commonestTerrain(edit.level, layer);
    swap(verticesOf(area), layer.empty, () => terrain);
  } else {
    swap(area, 0, () => 1);
  }
  const painter = new LayerPainter(edit, layer, art.tilesets);
  painter.unpin(area);
  painter.repair(area);
}

function commonestTerrain(level: MapLevel, layer: CornerLayer): number {
  const counts = new Int32Array(256);
  for (const terrain of paintedOf(level, layer)?.cells ?? []) counts[terrain]++;
  counts[layer.empty] = -1;
  return counts.indexOf(Math.max(...counts));
}
