import type { Point } from '../../shared/grid/grid.ts';
import { isMap } from '../../shared/map/format.ts';
import { objectLayers, placedLayer } from '../../shared/map/layer-tree.ts';
import { isCellLayer } from '../../shared/map/layers.ts';
import { markerTypes } from '../../shared/map/markers.ts';
import { activeLayer } from '../../shared/map/settings.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { ToolState } from './store.ts';

type Choice = Pick<ToolState, 'tool' | 'layer' | 'brushId'>;

const IN_PLACE: Point = { x: 0, y: 0 };

/** How far the cells that the tool works on are moved by their layer's offset, in cell sizes. */
export function layerShift(level: Level | undefined, { tool, layer: id, brushId }: Choice): Point {
  if (!level || !isMap(level) || tool === 'objects' || markerTypes.some((type) => type === brushId)) return IN_PLACE;
  const { settings } = level;
  const layer = activeLayer(settings, id);
  if (!isCellLayer(layer)) return IN_PLACE;
  const { x, y } = placedLayer(settings, layer).offset;
  return { x: x / settings.cell.width, y: y / settings.cell.height };
}

/** The ids of the layers that the tool works on. They are shown without parallax, so that they lie under the pointer. */
export function editedLayers(level: Level, { tool, layer }: Choice): string[] {
  if (!isMap(level)) return [];
  const { settings } = level;
  return [activeLayer(settings, layer), ...(tool === 'objects' ? objectLayers(settings) : [])].map(({ id }) => id);
}
