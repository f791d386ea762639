import { shallowEqual } from 'fast-equals';
import { clamp } from '../../clamp.ts';
import type { Marker } from '../../pack/model.ts';
import type { PackEdit } from '../../pack/pack-edit.ts';
import { freeUid } from '../../pack/uids.ts';
import { mapObjectReferences } from '../../properties.ts';
import { runSteps, type Steps } from '../../steps.ts';
import type { ObjectLayer } from '../layers.ts';
import { MARKER_LAYER, objectLayersOf } from '../level-objects.ts';
import { positionOfPoint } from '../object-space.ts';
import { isMarkerType } from '../object-types.ts';
import type { MapObject } from '../objects.ts';
import type { MapLevel } from '../settings.ts';
import type { MapEdit } from './paint.ts';

const OBJECTS_IN_STEP = 500;

/** Replaces a layer's objects. Those of the markers' layer become markers, each on the nearest cell of the level. */
export function setObjects(edit: MapEdit, { id }: Pick<ObjectLayer, 'id'>, objects: readonly MapObject[]): void {
  const { level } = edit;
  if (id === MARKER_LAYER) return edit.update({ markers: objects.map((object) => toMarker(level, object)) });
  const layers = level.settings.layers.map((layer) =>
    layer.id === id && layer.type === 'objects' ? { ...layer, objects: [...objects] } : layer,
  );
  edit.update({ settings: { ...level.settings, layers } });
}

/** Returns the same object to keep it, or null to remove it. */
type Change = (object: MapObject, layer: ObjectLayer) => MapObject | null;

/** Passes every object of the level through `change`. */
export function changeObjects(edit: MapEdit, change: Change): void {
  for (const layer of runSteps(changedLayers(edit.level, change))) setObjects(edit, layer, layer.objects);
}

/** The same, a few hundred objects at a step. */
export function* changingObjects(edit: PackEdit, level: MapLevel, change: Change): Steps {
  for (const layer of yield* changedLayers(level, change))
    edit.level(level.id, (map: MapEdit) => setObjects(map, layer, layer.objects));
}

function* changedLayers(level: MapLevel, change: Change): Steps<ObjectLayer[]> {
  const layers: ObjectLayer[] = [];
  for (const layer of objectLayersOf(level)) {
    const objects: MapObject[] = [];
    for (let index = 0; index < layer.objects.length; index++) {
      const changed = change(layer.objects[index], layer);
      if (changed) objects.push(changed);
      if (index % OBJECTS_IN_STEP === 0) yield;
    }
    if (!shallowEqual(objects, layer.objects)) layers.push({ ...layer, objects });
  }
  return layers;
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
