import { z } from 'zod';
import { mapsOfWorld } from '../../../map/format.ts';
import type { MapLevel } from '../../../map/settings.ts';
import { boxInWorld, worldsOf, type World } from '../../../map/worlds/model.ts';
import { depthOf } from '../../../map/worlds/neighbours.ts';
import type { Level, Pack } from '../../../pack/model.ts';
import type { ExportFile } from '../../../puzzles/file-format.ts';
import { encodeText } from '../../../text.ts';
import { safeFileName } from '../../file-names.ts';
import { cornerFromTiledOrigin, ownWorld } from '../world.ts';
import type { FileNames } from './file-names.ts';

/** A `.world` for each world that holds any of the pack's maps. */
export function worldFiles(pack: Pack, names: FileNames, mapName: (level: Level) => string): ExportFile[] {
  return worldsOf(pack).flatMap((world) => {
    const maps = mapsOfWorld(pack.levels, world.uid);
    if (maps.length === 0) return [];
    const describe = (): object => describeWorld(world, maps, (map) => safeFileName(mapName(map)));
    return {
      name: names.take(safeFileName(`${world.name || 'world'}.world`)),
      bytes: () => encodeText(`${JSON.stringify(describe(), null, 4)}\n`),
    };
  });
}

function describeWorld({ uid, name, data }: World, maps: readonly MapLevel[], fileOf: (map: Level) => string): object {
  const depths = maps.filter((map) => depthOf(map) !== 0).map((map) => [fileOf(map), depthOf(map)] as const);
  const own = ownWorld.write({ uid, name, ...(depths.length > 0 && { depths: Object.fromEntries(depths) }) });
  return {
    maps: maps.map((map) => {
      const [{ x, y, width, height }, corner] = [boxInWorld(map), cornerFromTiledOrigin(map)];
      const box = { height, width, x: x - corner.x, y: y - corner.y };
      return {
        fileName: fileOf(map),
        ...Object.fromEntries(Object.entries(box).map(([key, n]) => [key, Math.round(n)])),
      };
    }),
    onlyShowAdjacentMaps: false,
    ...data.tiled,
    properties: [...(z.array(z.unknown()).safeParse(data.tiled?.properties).data ?? []), own],
    type: 'world',
  };
}
