import { middleOf } from '../../grid/geometry.ts';
import { isInside, type Point } from '../../grid/grid.ts';
import { boundsOf, boundsOfPoints, contains, forEachCell, intersect } from '../../grid/rect.ts';
import { memoize } from '../../memoize.ts';
import type { ObjectReference } from '../../properties.ts';
import { objectLayers } from '../layer-tree.ts';
import type { ObjectLayer } from '../layers.ts';
import { ObjectFrame } from '../object-frame.ts';
import { cellOfObject } from '../object-space.ts';
import type { WorldType } from '../object-types.ts';
import type { MapObject } from '../objects.ts';
import { geometryOf, type MapLevel, type MapSettings } from '../settings.ts';

/** `to` is where a door leads, and `key` is what opens it. */
export type DoorField = 'to' | 'key';

export interface LayerObject {
  layer: ObjectLayer;
  object: MapObject;
}

const worldObjects = memoize((settings: MapSettings): Record<WorldType, LayerObject[]> => {
  const ofType = (type: WorldType): LayerObject[] =>
    objectLayers(settings).flatMap((layer) =>
      layer.objects.filter((object) => object.type === type).map((object) => ({ layer, object })),
    );
  return { door: ofType('door'), key: ofType('key') };
});

export function doorsOf({ settings }: Pick<MapLevel, 'settings'>): readonly LayerObject[] {
  return worldObjects(settings).door;
}

export function keysOf({ settings }: Pick<MapLevel, 'settings'>): readonly LayerObject[] {
  return worldObjects(settings).key;
}

export function referenceOf(door: MapObject, field: DoorField): ObjectReference | undefined {
  const property = door.properties?.find(({ name }) => name === field);
  return (property?.type === 'object' && property.value) || undefined;
}

/** The cells whose middles a door covers. One that covers none stands on the cell under its own middle. */
export function cellsOfDoor(level: MapLevel, { layer, object }: LayerObject): Point[] {
  const { settings } = level;
  const geometry = geometryOf(settings);
  const frame = new ObjectFrame(settings, layer, object);
  const cells: Point[] = [];
  const near = geometry.cellsIn(boundsOfPoints(frame.corners()), settings.cell);
  forEachCell(intersect(near, boundsOf(level)), (x, y) => {
    const local = frame.toLocal(geometry.toPixels(middleOf({ x, y }), settings.cell));
    if (contains(frame.box, local.x, local.y)) cells.push({ x, y });
  });
  const middle = cellOfObject(settings, layer, object);
  return cells.length === 0 && isInside(level, middle.x, middle.y) ? [middle] : cells;
}
