import { clamp } from '../clamp.ts';
import type { Point, Rect } from '../grid/grid.ts';
import { contains, grow } from '../grid/rect.ts';
import { isEditable, placedLayer } from './layer-tree.ts';
import { objectLayersOf } from './level-objects.ts';
import { distance, shownObjects, type ShownObject } from './object-frame.ts';
import type { MapLevel } from './settings.ts';

/** The objects of the visible layers, from the back to the front. */
export function visibleObjects(level: MapLevel): ShownObject[] {
  const { settings } = level;
  const layers = objectLayersOf(level).filter((layer) => placedLayer(settings, layer).visible);
  return layers.flatMap((layer) => shownObjects(settings, layer));
}

/** Those that can be selected and changed. */
export function editableObjects(level: MapLevel): ShownObject[] {
  const { settings } = level;
  const layers = objectLayersOf(level).filter((layer) => isEditable(settings, layer));
  return layers.flatMap((layer) => shownObjects(settings, layer));
}

/** How near a click must come, in the scene's pixels. */
export interface Reach {
  line: number;
  point: number;
}

/** The objects under a point. The smallest comes first, so that one inside a large area can be reached. */
export function objectsAt(objects: readonly ShownObject[], at: Point, reach: Reach): ShownObject[] {
  const isHit = ({ frame, outline, bounds }: ShownObject): boolean => {
    if (!contains(grow(bounds, Math.max(reach.line, reach.point)), at.x, at.y)) return false;
    if (bounds.width + bounds.height === 0) return distance(frame.pivot, at) <= reach.point;
    const isOpen = frame.object.shape === 'path';
    const sides = outline.map((point, index) => [outline.at(index - 1) ?? point, point]).slice(isOpen ? 1 : 0);
    if (sides.some(([from, to]) => distanceToLine(at, from, to) <= reach.line)) return true;
    return !isOpen && sides.filter(([from, to]) => crossesLeftOf(at, from, to)).length % 2 === 1;
  };
  const size = ({ frame, bounds }: ShownObject): number =>
    frame.object.shape === 'path' ? 1 : bounds.width * bounds.height;
  return objects
    .filter(isHit)
    .reverse()
    .sort((a, b) => size(a) - size(b));
}

/** The objects that lie wholly inside a box. */
export function objectsInside(objects: readonly ShownObject[], box: Rect): ShownObject[] {
  return objects.filter(
    ({ bounds: { x, y, width, height } }) =>
      x >= box.x && y >= box.y && x + width <= box.x + box.width && y + height <= box.y + box.height,
  );
}

function distanceToLine(point: Point, from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * across + (point.y - from.y) * down) / (across ** 2 + down ** 2 || 1);
  const share = clamp(along, 0, 1);
  return distance(point, { x: from.x + across * share, y: from.y + down * share });
}

function crossesLeftOf(point: Point, from: Point, to: Point): boolean {
  if (from.y > point.y === to.y > point.y) return false;
  return from.x + ((point.y - from.y) / (to.y - from.y)) * (to.x - from.x) < point.x;
}
