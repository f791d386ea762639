import { isMap } from '../../map/format.ts';
import { markersOf } from '../../map/markers.ts';
import type { MapLevel, MapSettings } from '../../map/settings.ts';
import { doorsOf, referenceOf } from '../../map/worlds/doors.ts';
import { touchingPairs } from '../../map/worlds/neighbours.ts';
import { contextOf, type PackContext } from '../../pack/context.ts';
import type { Linking } from '../contract.ts';
import { markersInPlay } from './play/markers.ts';

export const mapLinking: Linking<MapSettings> = {
  groups,
  beginsElsewhere: (level, context) =>
    !hasStart(level, context) && mapsInPlay(level, context).some((map) => hasStart(map, context)),
};

/** The maps of the game that is played on `level`, in the pack's order. */
export function mapsInPlay(level: MapLevel, { linked }: PackContext): MapLevel[] {
  const maps = linked?.filter(isMap).map((map) => (map.uid === level.uid ? level : map));
  return maps?.includes(level) ? maps : [level];
}

export function hasStart(level: MapLevel, context: PackContext): boolean {
  return markersOf(markersInPlay(level, contextOf(context)), 'start').length > 0;
}

/**
 * Doors, keys and shared sides join maps. A map that is not joined to any start is grouped with the world's first
 * start, so that it is reported as unreachable. A map with its own start is a separate game.
 */
function groups(maps: readonly MapLevel[], context: PackContext): MapLevel[][] {
  const byUid = new Map(maps.map((map) => [map.uid, map]));
  const groupOf = new Map(maps.map((map) => [map, [map]]));
  const join = (first: MapLevel, second: MapLevel | undefined): void => {
    const [a, b] = [groupOf.get(first), second && groupOf.get(second)];
    if (!a || !b || a === b) return;
    const [larger, smaller] = a.length < b.length ? [b, a] : [a, b];
    for (const map of smaller) groupOf.set(map, larger);
    larger.push(...smaller);
  };
  for (const [a, b] of touchingPairs(maps)) join(a, b);
  for (const map of maps) {
    for (const { object } of doorsOf(map)) {
      for (const field of ['to', 'key'] as const) join(map, byUid.get(referenceOf(object, field)?.level ?? ''));
    }
  }

  const worldOf = (map: MapLevel): string | undefined => map.settings.place?.world;
  const joined = [...new Set(groupOf.values())].filter((group) => group.some((map) => worldOf(map) !== undefined));
  const started = new Set(joined.filter((group) => group.some((map) => hasStart(map, context))).flat());
  const firstStarted = new Map(maps.toReversed().flatMap((map) => (started.has(map) ? [[worldOf(map), map]] : [])));
  for (const map of maps)
    if (worldOf(map) !== undefined && !started.has(map)) join(map, firstStarted.get(worldOf(map)));

  const order = new Map(maps.map((map, index) => [map, index]));
  return [...new Set(groupOf.values())]
    .filter((group) => group.length > 1)
    .map((group) => group.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0)));
}
