import type { Rect } from '../../../../shared/grid/grid.ts';
import type { ShownObject } from '../../../../shared/map/object-frame.ts';
import { memoize } from '../../../../shared/memoize.ts';

/** Every frame looks at every object, which is several times faster in one array than through the objects. */
const edgesOf = memoize((objects: readonly ShownObject[]) =>
  Float64Array.from(objects.flatMap(({ bounds: { x, y, width, height } }) => [x, y, x + width, y + height])),
);

export function objectsInView(objects: readonly ShownObject[], { x, y, width, height }: Rect): ShownObject[] {
  const edges = edgesOf(objects);
  const found: ShownObject[] = [];
  for (let at = 0; at < edges.length; at += 4) {
    if (edges[at] <= x + width && edges[at + 1] <= y + height && edges[at + 2] >= x && edges[at + 3] >= y)
      found.push(objects[at / 4]);
  }
  return found;
}
