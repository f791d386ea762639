import { deepEqual } from 'fast-equals';
import { flatMarkers } from '../formats/tiled/flat-values.ts';
import { middleOf } from '../grid/geometry.ts';
import { objectLayers } from '../map/layer-tree.ts';
import { findObject } from '../map/level-objects.ts';
import { pointOfPosition } from '../map/object-space.ts';
import type { MapObject } from '../map/objects.ts';
import type { MapLevel, MapSettings } from '../map/settings.ts';
import type { PackContext } from '../pack/context.ts';
import type { Marker, NewMarker } from '../pack/model.ts';
import { inheriting } from '../properties.ts';

// A program sees a map's objects among its markers. What it does to such a marker is done to the object.

/** The marker that a program was given for an object. An object that the program made or replaced has none. */
const listed = new WeakMap<MapObject, Marker>();

export function withObjectMarkers(level: MapLevel, context: PackContext): MapLevel {
  const markers = flatMarkers(level, context);
  for (const marker of markers.slice(level.markers.length)) {
    const found = findObject(level, marker.uid);
    if (found) listed.set(found.object, { ...marker, properties: marker.properties.map((each) => ({ ...each })) });
  }
  return { ...level, markers };
}

/** The inverse: returns the plain markers, and the settings with each object updated from its marker. */
export function withoutObjectMarkers(
  level: MapLevel,
  given: readonly NewMarker[],
  context: PackContext,
): { settings: MapSettings; markers: readonly NewMarker[] } {
  const { settings } = level;
  const objects = objectLayers(settings).flatMap((layer) => layer.objects);
  if (objects.length === 0) return { settings, markers: given };
  const current = new Map(flatMarkers({ ...level, markers: [] }, context).map((marker) => [marker.uid, marker]));
  const pairs = pairUp(
    objects.flatMap((object) => listed.get(object) ?? current.get(object.uid) ?? []),
    given,
  );
  const follow = (object: MapObject): MapObject | [] => {
    const [before, after] = [listed.get(object), pairs.get(object.uid)];
    if (!before) return object;
    return after ? changed(settings, object, before, after) : [];
  };
  const layers = settings.layers.map((layer) =>
    layer.type === 'objects' ? { ...layer, objects: layer.objects.flatMap(follow) } : layer,
  );
  const [paired, uids] = [new Set(pairs.values()), new Set<string | undefined>(objects.map(({ uid }) => uid))];
  return {
    settings: deepEqual(layers, settings.layers) ? settings : { ...settings, layers },
    markers: given.filter((marker) => !paired.has(marker) && !uids.has(marker.uid)),
  };
}

/**
 * A copy of a marker has no uid, so it is matched by the fields that it shares with its original. The most reliable
 * match is first.
 */
const IDENTITIES: readonly ((marker: NewMarker) => unknown[])[] = [
  ({ type, name, x, y }) => [type, name, x, y],
  ({ type, name }) => [type, name],
  ({ x, y }) => [x, y],
];

/** By each original's uid, the given marker that stands for it. */
function pairUp(originals: readonly Marker[], given: readonly NewMarker[]): Map<string, NewMarker> {
  const byUid = new Map(given.map((marker) => [marker.uid, marker]));
  const pairs = new Map<string, NewMarker>();
  for (const { uid } of originals) {
    const marker = byUid.get(uid);
    if (marker) pairs.set(uid, marker);
  }
  const copies = new Set(given.filter(({ uid }) => uid === undefined));
  for (const identity of IDENTITIES) {
    const keyOf = (marker: NewMarker): string => JSON.stringify(identity(marker));
    const alike = new Map<string, NewMarker[]>();
    for (const copy of copies) alike.set(keyOf(copy), [...(alike.get(keyOf(copy)) ?? []), copy]);
    // From the end, as the level's own markers come first.
    for (const original of originals.toReversed()) {
      const copy = pairs.has(original.uid) ? undefined : alike.get(keyOf(original))?.pop();
      if (!copy) continue;
      pairs.set(original.uid, copy);
      copies.delete(copy);
    }
  }
  return pairs;
}

function changed(settings: MapSettings, object: MapObject, before: Marker, after: NewMarker): MapObject {
  const [from, to] = [before, after].map((cell) => pointOfPosition(settings, middleOf(cell)));
  const removed = before.properties.filter(({ name }) => !after.properties.some((each) => each.name === name));
  const set = after.properties.filter((property) => !before.properties.some((each) => deepEqual(each, property)));
  const kept = object.properties?.filter(({ name }) => !removed.some((each) => each.name === name));
  return {
    ...object,
    x: object.x + (to.x - from.x),
    y: object.y + (to.y - from.y),
    ...(after.name !== before.name && { name: after.name }),
    ...(after.type !== before.type && { type: undefined, class: after.type }),
    ...(removed.length + set.length > 0 && { properties: inheriting(kept, set) }),
  };
}
