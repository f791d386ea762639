import type { Rect } from '../../../../shared/grid/grid.ts';
import { edgesOf } from '../../../../shared/grid/rect.ts';
import type { ShownObject } from '../../../../shared/map/object-frame.ts';
import { memoize } from '../../../../shared/memoize.ts';

/** Every frame looks at every object. */
const edgesOfObjects = memoize((objects: readonly ShownObject[]) => edgesOf(objects.map(({ bounds }) => bounds)));

export function objectsInView(objects: readonly ShownObject[], { x, y, width, height }: Rect): ShownObject[] {
  const edges = edgesOfObjects(objects);
  const found: ShownObject[] = [];
  for (let at = 0; at < edges.length; at += 4) {
    if (edges[at] <= x + width && edges[at + 1] <= y + height && edges[at + 2] >= x && edges[at + 3] >= y)
      found.push(objects[at / 4]);
  }
  return found;
}
