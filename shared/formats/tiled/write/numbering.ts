import { membersOf } from '../../../map/layer-tree.ts';
import type { MapLayer } from '../../../map/layers.ts';
import { MARKER_LAYER } from '../../../map/level-objects.ts';
import type { MapLevel, MapSettings } from '../../../map/settings.ts';
import { derivedUid } from '../../../pack/uids.ts';
import type { Json } from '../model.ts';
import { numberOfUid } from '../properties.ts';
import { noteOf } from '../rest.ts';

interface Numbers {
  /** By a layer's id, or by an object's uid. */
  ids: Map<string, number>;
  next: number;
}

/** Tiled's ids for the layers and objects of a map, those of the markers among them. */
export interface Numbering {
  layers: Numbers;
  objects: Numbers;
}

interface Part {
  key: string;
  tiledId?: number;
  /** The id that it prefers, if it has none yet and no other part has this one. */
  wanted?: number;
  tiled?: Json;
}

/** Each keeps the id that it has. The others get ids that the map has never used. */
export function numberingOf({ settings, markers }: MapLevel): Numbering {
  const layers = inFileOrder(settings);
  const known = noteOf(settings, '$markers');
  const objects = layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : []));
  const markerLayer = markers.length > 0 ? [{ key: MARKER_LAYER, tiledId: known?.layer }] : [];
  // An export cannot record the ids that it gave. So in a level that was made here, an object's id must not depend on
  // the other objects.
  const isMadeHere = !noteOf(settings, '$syntax');
  const markerParts = markers.map(({ uid }, index) => ({
    key: uid,
    tiledId: known?.ids[uid],
    wanted: isMadeHere ? index + 1 : undefined,
  }));
  const objectParts = objects.map((object) => ({
    ...object,
    key: object.uid,
    wanted: isMadeHere ? lastingId(object.uid) : undefined,
  }));
  return {
    layers: numbered(
      [...layers.map((layer) => ({ ...layer, key: layer.id })), ...markerLayer],
      settings.tiled?.nextlayerid,
    ),
    objects: numbered([...markerParts, ...objectParts], settings.tiled?.nextobjectid),
  };
}

/** Six digits, which leaves the low ids to the markers. */
function lastingId(uid: string): number {
  return numberOfUid(uid) ?? 100_000 + (parseInt(derivedUid(uid).slice(0, 8), 16) % 900_000);
}

function inFileOrder(settings: MapSettings, group?: string): MapLayer[] {
  return membersOf(settings, group).flatMap((layer) => [layer, ...inFileOrder(settings, layer.id)]);
}

function numbered(parts: readonly Part[], firstFree: unknown): Numbers {
  const given = new Set(parts.map(({ tiledId }) => tiledId));
  let next = parts.reduce(
    (most, { tiledId, wanted = 0 }) => Math.max(most, (tiledId ?? wanted) + 1),
    typeof firstFree === 'number' ? Math.max(1, firstFree) : 1,
  );
  const taken = new Set<number>();
  const ids = new Map<string, number>();
  for (const part of parts) {
    const { key, wanted, tiledId: id = given.has(wanted) ? undefined : wanted } = part;
    const free = id === undefined || (taken.has(id) && !noteOf(part, '$sharesId')) ? next++ : id;
    taken.add(free);
    ids.set(key, free);
  }
  return { ids, next };
}

/** Settings in which everything has the id that `numbering` gave it, so that the next file has the same ones. */
export function withNumbers({ settings, markers }: MapLevel, { layers, objects }: Numbering): MapSettings {
  const stamp = <Part extends { tiledId?: number }>(part: Part, tiledId: number | undefined): Part =>
    tiledId === undefined || tiledId === part.tiledId ? part : { ...part, tiledId };
  const ids = markers.flatMap(({ uid }) => (objects.ids.has(uid) ? [[uid, objects.ids.get(uid)] as const] : []));
  return {
    ...settings,
    layers: settings.layers.map((layer) => ({
      ...stamp(layer, layers.ids.get(layer.id)),
      ...(layer.type === 'objects' && {
        objects: layer.objects.map((object) => stamp(object, objects.ids.get(object.uid))),
      }),
    })),
    tiled: {
      ...settings.tiled,
      nextlayerid: layers.next,
      nextobjectid: objects.next,
      ...(ids.length > 0 && { $markers: { layer: layers.ids.get(MARKER_LAYER), ids: Object.fromEntries(ids) } }),
    },
  };
}
