import { mapsOfWorld } from '../../map/format.ts';
import { boxInWorld, worldsOf } from '../../map/worlds/model.ts';
import { depthOf } from '../../map/worlds/neighbours.ts';
import type { Pack } from '../../pack/model.ts';

/** The worlds that hold any of the pack's maps. Undefined if there is none. */
export function describeWorlds(pack: Pack): object[] | undefined {
  const worlds = worldsOf(pack)
    .map(({ uid, name }) => ({
      name,
      maps: mapsOfWorld(pack.levels, uid).map((map) => ({ level: map.id, ...boxInWorld(map), depth: depthOf(map) })),
    }))
    .filter(({ maps }) => maps.length > 0);
  return worlds.length > 0 ? worlds : undefined;
}
