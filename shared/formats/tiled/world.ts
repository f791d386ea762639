import { z } from 'zod';
import { boundsOf } from '../../grid/rect.ts';
import type { Point } from '../../grid/grid.ts';
import { screenOrigin } from '../../map/object-space.ts';
import { geometryOf, type MapLevel } from '../../map/settings.ts';
import { ownData } from './own-data.ts';

/** On a world: the data that a `.world` file has no field for. Depths are by file name. */
export const ownWorld = ownData(
  'world',
  z.object({ uid: z.string().min(1), name: z.string(), depths: z.record(z.string(), z.int()).optional() }),
);

/** From the point that Tiled places a map by, to the top left of its picture. They differ on an infinite map. */
export function cornerFromTiledOrigin(level: MapLevel): Point {
  const box = geometryOf(level.settings).boxOf(boundsOf(level), level.settings.cell);
  const origin = screenOrigin(level);
  return { x: box.x - origin.x, y: box.y - origin.y };
}
