import { newMarker } from '../../../map/markers.ts';
import { workbench } from '../../../map/testing/workbench.ts';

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
