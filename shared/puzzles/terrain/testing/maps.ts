import { gridToRows } from '../../../grid/grid.ts';
import { LevelEdit } from '../../../pack/level-edit.ts';
import { createLevel } from '../../../pack/level.ts';
import { terrain } from '../index.ts';
import { newMarker } from '../markers.ts';

export const cell = (x, y) => ({ x, y, width: 1, height: 1 });
export const artWith = (tilesets = []) => ({ tilesets, imageIds: [], bitmap: () => undefined });

/** A level, and the ways in which the editor changes and shows it. */
export function workbench(options = {}, tilesets = []) {
  const edit = new LevelEdit(terrain, createLevel(terrain, { width: 8, height: 8, ...options }));
  const art = artWith(tilesets);
  const brush = (id, context = {}) =>
    terrain.editing.brushes(edit.level, { art, ...context }).find((entry) => entry.id === id)!;
  return {
    edit,
    art,
    brush,
    paint: (id, area, context = {}, stroke = {}) =>
      brush(id, context).paint(edit, area, { origin: area, mirror: 0, ...stroke }),
    rows: (plane) => gridToRows(edit.level.planes[plane]).map((row) => row.join('')),
    keyAt: (layer, x, y) => terrain.scene(edit.level, art, 'finished').layers[layer].keyAt(x, y),
  };
}

/** `#` is a wall; `S`, `G` and `R` are a start, a goal and a resource. */
export function maze(...rows: string[]) {
  const { edit } = workbench({ width: rows[0].length, height: rows.length });
  rows.forEach((row, y) =>
    [...row].forEach((symbol, x) => {
      const type = { S: 'start', G: 'goal', R: 'resource' }[symbol];
      if (type)
        edit.update({ markers: [...edit.level.markers, newMarker(type as never, { x, y }, edit.level.markers)] });
      if (symbol === '#') edit.set('walls', x, y, 1);
    }),
  );
  return edit.level;
}
