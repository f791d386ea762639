import { gridToRows } from '../../grid/grid.ts';
import { LevelEdit } from '../../pack/level-edit.ts';
import { createLevel } from '../../pack/level.ts';
import { mapEditing } from '../editing/index.ts';
import { mapFormat } from '../format.ts';
import { mapScene } from '../scene.ts';

/** A map with no play or analysis on top of it. */
const kind = { ...mapFormat, label: 'Map', editing: mapEditing };

export const cell = (x, y) => ({ x, y, width: 1, height: 1 });
export const artWith = (tilesets = [], definitions = []) => ({
  tilesets,
  definitions,
  imageIds: [],
  bitmap: () => undefined,
});

/** A level, and the ways in which the editor changes and shows it. */
export function workbench(options = {}, tilesets = [], definitions = []) {
  const edit = new LevelEdit(kind, createLevel(kind, { width: 8, height: 8, ...options }));
  const art = artWith(tilesets, definitions);
  const brush = (id, context = {}) =>
    mapEditing.brushes(edit.level, { art, ...context }).find((entry) => entry.id === id)!;
  return {
    edit,
    art,
    brush,
    paint: (id, area, context = {}, stroke = {}) =>
      brush(id, context).paint(edit, area, { origin: area, mirror: 0, ...stroke }),
    rows: (plane) => gridToRows(edit.level.planes[plane]).map((row) => row.join('')),
    keyAt: (layer, x, y) => mapScene(edit.level, art, 'finished').layers[layer].keyAt(x, y),
  };
}
