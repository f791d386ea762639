import { middleOf } from '../../grid/geometry.ts';
import { isInside, type Point } from '../../grid/grid.ts';
import { boundsOf, grow, intersect, isEmpty } from '../../grid/rect.ts';
import { geometryOf, type MapLevel } from '../settings.ts';
import { boxInWorld } from './model.ts';

/** Where the point 0, 0 of a map's scene lies in its world. */
export function originInWorld(level: MapLevel): Point {
  const { settings } = level;
  const [inScene, inWorld] = [geometryOf(settings).boxOf(boundsOf(level), settings.cell), boxInWorld(level)];
  return { x: inWorld.x - inScene.x, y: inWorld.y - inScene.y };
}

/** The middle of a cell, which may be outside its map. */
export function middleInWorld(level: MapLevel, cell: Point): Point {
  const origin = originInWorld(level);
  const { x, y } = geometryOf(level.settings).toPixels(middleOf(cell), level.settings.cell);
  return { x: origin.x + x, y: origin.y + y };
}

/** Undefined where the point is not on the map. */
export function cellAtWorldPoint(level: MapLevel, point: Point): Point | undefined {
  const origin = originInWorld(level);
  const inScene = { x: point.x - origin.x, y: point.y - origin.y };
  const position = geometryOf(level.settings).toCells(inScene, level.settings.cell);
  const [x, y] = [Math.floor(position.x), Math.floor(position.y)];
  return isInside(level, x, y) ? { x, y } : undefined;
}

export function depthOf({ settings }: MapLevel): number {
  return settings.place?.depth ?? 0;
}

export function isOnSameFloor(a: MapLevel, b: MapLevel): boolean {
  const world = a.settings.place?.world;
  return world !== undefined && world === b.settings.place?.world && depthOf(a) === depthOf(b);
}

/** Always false for isometric, staggered and hexagonal maps, whose boxes overlap even when their cells only touch. */
export function overlaps(a: MapLevel, b: MapLevel): boolean {
  return !a.settings.grid && !b.settings.grid && !isEmpty(intersect(boxInWorld(a), boxInWorld(b)));
}

/** The pairs of maps on one floor of one world whose boxes share a piece of a side, or overlap. */
export function touchingPairs(maps: readonly MapLevel[]): [MapLevel, MapLevel][] {
  const boxed = maps
    .filter(({ settings }) => settings.place)
    .map((map) => ({ map, box: boxInWorld(map) }))
    .sort((a, b) => a.box.x - b.box.x);
  const pairs: [MapLevel, MapLevel][] = [];
  boxed.forEach(({ map, box }, index) => {
    for (let next = index + 1; next < boxed.length && boxed[next].box.x <= box.x + box.width; next++) {
      const shared = intersect(grow(box, 1), boxed[next].box);
      if (shared.width * shared.height > 1 && isOnSameFloor(map, boxed[next].map)) pairs.push([map, boxed[next].map]);
    }
  });
  return pairs;
}
