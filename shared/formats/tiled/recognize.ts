import { isMap } from '../../map/format.ts';
import { cellLayers } from '../../map/layer-tree.ts';
import { findObject } from '../../map/level-objects.ts';
import { importedPlane, placedTiles } from '../../map/planes.ts';
import { layerKeys } from '../../map/scene.ts';
import type { MapLevel } from '../../map/settings.ts';
import { withPlace } from '../../map/worlds/model.ts';
import { memoize } from '../../memoize.ts';
import type { Level, Pack } from '../../pack/model.ts';
import { optionalPlane } from '../../pack/plane.ts';
import { mapObjectReferences, type ObjectReference, type Property } from '../../properties.ts';
import { numberOfUid } from './properties.ts';
import { withMarkers } from './read/own-map.ts';
import { withLayerIdsOf } from './renamed-layers.ts';
import { noteOf } from './rest.ts';
import { numberingOf } from './write/numbering.ts';

/**
 * Matches a map that was read again from its Tiled file with the pack's version of it. The file has only object numbers
 * and tiles, so without this, uids and painted terrain would be lost.
 */
export function recognizeMap(ours: Level, read: Level, pack: Pack): Level {
  if (!isMap(ours) || !isMap(read)) return read;
  const hadMarkers = noteOf(ours.settings, '$markers') !== undefined && read.markers.length === 0;
  const theirs = withUidsOf(ours, withLayerIdsOf(ours, hadMarkers ? withMarkers(read) : read), pack.levels);
  // A map's own file does not say where it lies in its world.
  const settings = withPlace(theirs.settings, theirs.settings.place ?? ours.settings.place);
  return withoutDerivedTiles(ours, { ...theirs, settings }, pack);
}

const uidsByNumber = memoize(
  (level: MapLevel) => new Map(Array.from(numberingOf(level).objects.ids, ([uid, number]) => [number, uid])),
);

function withUidsOf(ours: MapLevel, theirs: MapLevel, levels: readonly Level[]): MapLevel {
  const savedMarkers = noteOf(ours.settings, '$markers')?.ids ?? {};
  const own = (uid: string): string => {
    const known = findObject(ours, uidsByNumber(ours).get(numberOfUid(uid) ?? 0) ?? '')?.object;
    const object = findObject(theirs, uid)?.object;
    if (!known || !object) return uid;
    // If the object's number was never saved, the file may use that number for another object.
    const wasWritten = known.tiledId !== undefined || Object.hasOwn(savedMarkers, known.uid);
    const isAlike = known.shape === object.shape && known.name === object.name && known.type === object.type;
    return wasWritten || (isAlike && !noteOf(ours.settings, '$syntax')) ? known.uid : uid;
  };
  const resolve = ({ level: name, object }: ObjectReference): ObjectReference => {
    if (name === undefined) return { object: own(object) };
    const target = levels.find(({ uid }) => uid === name) ?? levels.find(({ id }) => id === name);
    if (!target || !isMap(target)) return { level: name, object };
    const numbered = findObject(target, object) ? undefined : uidsByNumber(target).get(numberOfUid(object) ?? 0);
    return { level: target.uid, object: numbered ?? object };
  };
  const resolved = <Owner extends { properties?: readonly Property[] }>(owner: Owner): Owner =>
    owner.properties
      ? { ...owner, properties: owner.properties.map((property) => mapObjectReferences(property, resolve)) }
      : owner;
  const renamed = <Item extends { uid: string; properties?: readonly Property[] }>(item: Item): Item =>
    resolved({ ...item, uid: own(item.uid) });

  const { settings } = theirs;
  const layers = settings.layers.map((layer) =>
    resolved(layer.type === 'objects' ? { ...layer, objects: layer.objects.map(renamed) } : layer),
  );
  const numbers = noteOf(settings, '$markers');
  const ids = Object.entries(numbers?.ids ?? {}).map(([uid, number]) => [own(uid), number] as const);
  const notes = numbers && { tiled: { ...settings.tiled, $markers: { ...numbers, ids: Object.fromEntries(ids) } } };
  return resolved({ ...theirs, markers: theirs.markers.map(renamed), settings: { ...settings, layers, ...notes } });
}

/** A cell that was painted here needs no imported tile if its terrain gives the same tile. */
function withoutDerivedTiles(ours: MapLevel, theirs: MapLevel, pack: Pack): MapLevel {
  if (ours.width !== theirs.width || ours.height !== theirs.height) return theirs;
  const planes = { ...theirs.planes };
  for (const layer of cellLayers(theirs.settings)) {
    const name = importedPlane(layer);
    const imported = optionalPlane(theirs, name);
    const known = cellLayers(ours.settings).find(({ id, type }) => id === layer.id && type === layer.type);
    if (!imported || !known) continue;
    const bare = { ...imported, cells: imported.cells.map(() => 0) };
    const derived = layerKeys({ ...theirs, seed: ours.seed, planes: { ...planes, [name]: bare } }, layer, pack);
    const placedAt = placedTiles(ours, known);
    const isDerived = (tile: number, at: number): boolean =>
      !placedAt(at) && derived.keyAt(at % ours.width, Math.floor(at / ours.width)) === tile;
    planes[name] = { ...imported, cells: imported.cells.map((tile, at) => (isDerived(tile, at) ? 0 : tile)) };
  }
  return { ...theirs, planes };
}
