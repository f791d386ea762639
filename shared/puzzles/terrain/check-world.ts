import { isInside } from '../../grid/grid.ts';
import { findObject } from '../../map/level-objects.ts';
import { nameOf } from '../../map/markers.ts';
import type { MapLevel } from '../../map/settings.ts';
import { doorsOf, referenceOf } from '../../map/worlds/doors.ts';
import { overlaps } from '../../map/worlds/neighbours.ts';
import { memoize } from '../../memoize.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { Cell, Problem } from '../contract.ts';
import { warning } from '../problem.ts';
import { explore } from './play/world-paths.ts';
import { reachWithKeys } from './play/world-plan.ts';
import { areaAt, keyId, mapAt, type Door, type WalkWorld, type WorldMap, type WorldMarker } from './play/world.ts';

const startAreas = (world: WalkWorld): (number | undefined)[] => world.starts.map((start) => areaAt(world, start));

const reachedAreas = memoize((world: WalkWorld) => reachWithKeys(world, startAreas(world), world.keys));

const entrancesByDoor = memoize((world: WalkWorld) => {
  const entrances = new Map<Door | undefined, number[]>();
  for (const { door, from } of [...world.links.values()].flat()) {
    if (door && !entrances.get(door)?.push(from)) entrances.set(door, [from]);
  }
  return entrances;
});

/** Whether some start leads there. */
export function isReached(world: WalkWorld, marker: Pick<WorldMarker, 'level' | 'x' | 'y'>): boolean {
  return reachedAreas(world).has(areaAt(world, marker) ?? -1);
}

/** The map's regions that some start leads to. */
export function reachedRegions(world: WalkWorld, { walk, firstArea }: WorldMap): number[] {
  return [...walk.regions.sizes.keys()].filter((region) => reachedAreas(world).has(firstArea + region));
}

export function isMapReached(world: WalkWorld, map: WorldMap): boolean {
  return reachedRegions(world, map).length > 0 || map.doors.some((door) => isReached(world, door));
}

/** The keys out of reach that would be in reach if their own doors were open. */
export const keysBehindOwnLocks = memoize((world: WalkWorld): WorldMarker[] =>
  world.keys.filter((key) => {
    if (world.starts.length === 0 || isReached(world, key)) return false;
    const others = world.keys.filter((other) => other !== key);
    return reachWithKeys(world, startAreas(world), others).has(areaAt(world, key) ?? -1);
  }),
);

export function describeKeyBehindLock(key: WorldMarker): Localizable {
  return msg('{key} lies behind a door that it unlocks.', { key: nameOf(key) });
}

/** The problems of one map that come from its doors, its keys and its place in a world. */
export function checkWorld(level: MapLevel, world: WalkWorld): Problem[] {
  const map = mapAt(world, { level: level.uid });
  const covered = map.neighbours
    .map((uid) => mapAt(world, { level: uid }).level)
    .filter((other) => overlaps(level, other));
  return [
    ...covered.map(({ name }) => warning('maps-overlap', msg('This map overlaps {name} in its world.', { name }))),
    ...map.doors.flatMap((_, index) => doorProblems(world, map, index)),
    ...(world.starts.length > 0 ? reachProblems(world, map) : []),
  ];
}

function doorProblems(world: WalkWorld, { level, doors }: WorldMap, index: number): Problem[] {
  const door = doors[index];
  const to = referenceOf(doorsOf(level)[index].object, 'to');
  const cells = door.cells.map(({ x, y }): Cell => [x, y]);
  const problems: Problem[] = [];
  const warn = (code: string, message: Localizable): unknown => problems.push(warning(code, message, cells));
  const name = door.label;

  if (door.lock !== undefined && !world.keys.some((key) => keyId(key) === door.lock)) {
    warn('missing-key', msg('{name} can never be opened: its key is gone, or is not a key.', { name }));
  }
  if (!to && door.lock === undefined) {
    warn('door-leads-nowhere', msg('{name} leads nowhere. Select it, and pick where it leads.', { name }));
  } else if (to && !door.to) {
    const target = world.maps.get(to.level ?? level.uid)?.level;
    warn(
      'door-leads-nowhere',
      target && findObject(target, to.object)
        ? msg('{name} leads to a place in {map} where a unit cannot stand.', { name, map: target.name })
        : msg('{name} leads to a place that no longer exists.', { name }),
    );
  }

  const entrances = entrancesByDoor(world).get(door);
  if (!entrances) warn('door-blocked', msg('{name} has no walkable cell beside it.', { name }));
  else if (door.to) {
    const beyond = explore(world.links, [areaAt(world, door.to)], () => true);
    if (!entrances.some((area) => beyond.has(area))) {
      const map = mapAt(world, door.to).level.name;
      warn('one-way-door', msg('{name} leads to {map}, and no way leads back.', { name, map }));
    }
  }
  return problems;
}

function reachProblems(world: WalkWorld, map: WorldMap): Problem[] {
  const { level } = map;
  const problems = isMapReached(world, map)
    ? []
    : [warning('unreachable-map', msg('This map cannot be reached from any start.'))];
  for (const marker of [...world.keys, ...world.goals, ...world.resources]) {
    if (marker.level !== level.uid || isReached(world, marker)) continue;
    const cells: Cell[] = isInside(level, marker.x, marker.y) ? [[marker.x, marker.y]] : [];
    if (keysBehindOwnLocks(world).includes(marker)) {
      problems.push(warning('key-behind-lock', describeKeyBehindLock(marker), cells));
    } else if (marker.type === 'key' || areaAt(world, marker) !== undefined) {
      // Another check names a marker that stands on impassable ground.
      const message = msg('{marker} cannot be reached from any start.', { marker: nameOf(marker) });
      problems.push(warning('unreachable-marker', message, cells));
    }
  }
  return problems;
}
