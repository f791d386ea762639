import { clamp } from '../clamp.ts';
import type { Point, Rect } from '../grid/grid.ts';
import { contains, grow } from '../grid/rect.ts';
import { memoize } from '../memoize.ts';
import { isEditable, placedLayer } from './layer-tree.ts';
import type { ObjectLayer } from './layers.ts';
import { markerLayerOf, objectLayersOf } from './level-objects.ts';
import { distance, shownObjects, type ShownObject } from './object-frame.ts';
import type { MapLevel, MapSettings } from './settings.ts';

type ObjectsOf = (level: MapLevel) => readonly ShownObject[];

/** Each list stays the same object until the map's settings or markers change. */
function objectsWhere(isIncluded: (settings: MapSettings, layer: ObjectLayer) => boolean): ObjectsOf {
  const lists = memoize<ObjectLayer, { objects?: readonly ShownObject[] }>(() => ({}));
  return (level) => {
    const { settings } = level;
    const layers = objectLayersOf(level).filter((layer) => isIncluded(settings, layer));
    // The markers' layer is made anew for each version of both.
    const known = lists(markerLayerOf(level));
    return (known.objects ??= Array<ShownObject>().concat(...layers.map((layer) => shownObjects(settings, layer))));
  };
}

/** The objects of the visible layers, from the back to the front. */
export const visibleObjects: ObjectsOf = objectsWhere((settings, layer) => placedLayer(settings, layer).visible);

/** Those that can be selected and changed. */
export const editableObjects: ObjectsOf = objectsWhere(isEditable);

/** How near a click must come, in the scene's pixels. */
export interface Reach {
  line: number;
  point: number;
}

/** The objects under a point. The smallest comes first, so that one inside a large area can be reached. */
export function objectsAt(objects: readonly ShownObject[], at: Point, reach: Reach): ShownObject[] {
  const isHit = (shown: ShownObject): boolean => {
    const { frame, bounds } = shown;
    if (!contains(grow(bounds, Math.max(reach.line, reach.point)), at.x, at.y)) return false;
    if (bounds.width + bounds.height === 0) return distance(frame.pivot, at) <= reach.point;
    const { outline } = shown;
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
