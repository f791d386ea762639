import { centreOf } from '../autotile/figure.ts';
import type { Point } from '../grid/grid.ts';
import { placedLayer } from './layer-tree.ts';
import type { ObjectLayer } from './layers.ts';
import type { MapObject } from './objects.ts';
import { geometryOf, type MapLevel, type MapSettings } from './settings.ts';

// Objects are measured as in Tiled: in the pixels of the exported picture, from the map's top left. On an isometric map
// x and y run along the two sides of the diamond instead, and a cell measures its pixel height along both.

export function isIsometric({ grid }: MapSettings): boolean {
  return grid?.orientation === 'isometric';
}

/** An object's point as a position in cells. The whole part is the cell that holds it. */
export function positionOfPoint(settings: MapSettings, point: Point): Point {
  const { cell } = settings;
  if (isIsometric(settings)) return { x: point.x / cell.height, y: point.y / cell.height };
  return geometryOf(settings).toCells(point, cell);
}

/** The inverse of `positionOfPoint`. */
export function pointOfPosition(settings: MapSettings, position: Point): Point {
  const { cell } = settings;
  if (isIsometric(settings)) return { x: position.x * cell.height, y: position.y * cell.height };
  return geometryOf(settings).toPixels(position, cell);
}

/** Where an object's point is drawn, in the scene's pixels and without its layer's offset. */
export function scenePoint(settings: MapSettings, { x, y }: Point): Point {
  return isIsometric(settings)
    ? geometryOf(settings).toPixels(positionOfPoint(settings, { x, y }), settings.cell)
    : { x, y };
}

/** The inverse of `scenePoint`. */
export function objectPoint(settings: MapSettings, { x, y }: Point): Point {
  return isIsometric(settings)
    ? pointOfPosition(settings, geometryOf(settings).toCells({ x, y }, settings.cell))
    : { x, y };
}

/** The scene's pixel that is Tiled's origin. An image layer starts there. */
export function screenOrigin(level: MapLevel): Point {
  const { settings } = level;
  const { cell, origin = { x: 0, y: 0, size: level } } = settings;
  const { x, y } = geometryOf(settings).toPixels({ x: 0 - origin.x, y: 0 - origin.y }, cell);
  return { x: isIsometric(settings) ? x - (origin.size.height * cell.width) / 2 : x, y };
}

/** How far a layer's offset moves its objects, in their own pixels. */
export function shiftOf(settings: MapSettings, layer: ObjectLayer): Point {
  const { x, y } = placedLayer(settings, layer).offset;
  const across = (x * settings.cell.height) / settings.cell.width;
  return isIsometric(settings) ? { x: y + across, y: y - across } : { x, y };
}

/** The cell that an object stands on, which may be outside the level. */
export function cellOfObject(settings: MapSettings, layer: ObjectLayer, object: MapObject): Point {
  const foot = footOf(settings, object);
  const shift = shiftOf(settings, layer);
  const { x, y } = positionOfPoint(settings, { x: foot.x + shift.x, y: foot.y + shift.y });
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** Its middle, except that a polygon or a path stands where it begins. */
function footOf(settings: MapSettings, object: MapObject): Point {
  if ('points' in object) return object;
  if (!isIsometric(settings) || object.shape !== 'tile') return centreOf(object);
  // An isometric tile object's position is the front corner of the cell that it covers.
  const half = settings.cell.height / 2;
  return { x: object.x - half, y: object.y - half };
}
