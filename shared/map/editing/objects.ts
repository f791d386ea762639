import { clamp } from '../../clamp.ts';
import type { Marker } from '../../pack/model.ts';
import { freeUid } from '../../pack/uids.ts';
import { mapObjectReferences } from '../../properties.ts';
import type { ObjectLayer } from '../layers.ts';
import { MARKER_LAYER, objectLayersOf } from '../level-objects.ts';
import { positionOfPoint } from '../object-space.ts';
import { isMarkerType } from '../object-types.ts';
import type { MapObject } from '../objects.ts';
import type { MapLevel } from '../settings.ts';
import type { MapEdit } from './paint.ts';

/** Replaces a layer's objects. Those of the markers' layer become markers, each on the nearest cell of the level. */
export function setObjects(edit: MapEdit, { id }: Pick<ObjectLayer, 'id'>, objects: readonly MapObject[]): void {
  const { level } = edit;
  if (id === MARKER_LAYER) return edit.update({ markers: objects.map((object) => toMarker(level, object)) });
  const layers = level.settings.layers.map((layer) =>
    layer.id === id && layer.type === 'objects' ? { ...layer, objects: [...objects] } : layer,
  );
  edit.update({ settings: { ...level.settings, layers } });
}

/** Passes every object of the level through `change`, which returns the same object to keep it, or null to remove it. */
export function changeObjects(
  edit: MapEdit,
  change: (object: MapObject, layer: ObjectLayer) => MapObject | null,
): void {
  for (const layer of objectLayersOf(edit.level)) {
    const objects = layer.objects.map((object) => change(object, layer));
    if (objects.every((object, index) => object === layer.objects[index])) continue;
    setObjects(
      edit,
      layer,
      objects.filter((object) => object !== null),
    );
  }
}

/**
 * Prepares objects to be added to a level. If an object's uid or Tiled number is taken, it gets a new one, and
 * references between the objects are updated. So cutting and pasting keeps an object's identity, and copying does not.
 */
export function copiesFor(level: MapLevel, objects: readonly MapObject[]): MapObject[] {
  const present = objectLayersOf(level).flatMap((layer) => layer.objects);
  const uids = new Set(present.map(({ uid }) => uid));
  const numbers = new Set(present.map(({ tiledId }) => tiledId));
  const renamed = new Map<string, string>();
  for (const { uid } of objects) {
    const free = freeUid(uid, uids);
    renamed.set(uid, free);
    uids.add(free);
  }
  return objects.map(({ tiledId, properties, ...object }) => ({
    ...object,
    uid: renamed.get(object.uid) ?? object.uid,
    ...(tiledId !== undefined && !numbers.has(tiledId) && { tiledId }),
    ...(properties && {
      properties: properties.map((property) =>
        mapObjectReferences(property, (to) => (to.level ? to : { object: renamed.get(to.object) ?? to.object })),
      ),
    }),
  }));
}

function toMarker({ settings, width, height }: MapLevel, object: MapObject): Marker {
  const { uid, name, properties = [] } = object;
  const { x, y } = positionOfPoint(settings, object);
  const inside = (value: number, size: number): number => clamp(Math.floor(value), 0, size - 1);
  const type = isMarkerType(object.type) && object.type !== 'custom' ? object.type : object.class || 'custom';
  return { uid, type, name, x: inside(x, width), y: inside(y, height), properties };
}
