import { z } from 'zod';
import type { Rect } from '../../grid/grid.ts';
import { boundsOf, unionOf } from '../../grid/rect.ts';
import { definitionsOf, type PackContext } from '../../pack/context.ts';
import type { DefinitionType } from '../../pack/kind.ts';
import type { Definition } from '../../pack/model.ts';
import { annotationFields } from '../../properties.ts';
import { geometryOf, type MapLevel, type MapSettings, type Place } from '../settings.ts';

// A world is only a name. Each map stores its own position in `settings.place`, so the position is merged, imported and
// deleted together with its map.

const worldSchema = z.strictObject({
  tiled: annotationFields.tiled,
});

export type World = Definition<z.infer<typeof worldSchema>>;

export const worldDefinition: DefinitionType<World['data']> = { type: 'world', schema: worldSchema };

export function createWorld(uid: string, name: string): World {
  return { uid, type: worldDefinition.type, name, data: {} };
}

export function worldsOf(context: PackContext): World[] {
  return definitionsOf(context, worldDefinition);
}

/** Without a place, the map is in no world. */
export function withPlace(settings: MapSettings, place: Place | undefined): MapSettings {
  const { place: old, ...rest } = settings;
  if (place === old) return settings;
  if (!place) return rest;
  const { world, x, y, depth } = place;
  return { ...rest, place: { world, x: Math.round(x) + 0, y: Math.round(y) + 0, ...(depth ? { depth } : {}) } };
}

/** The pixels that a map covers in its world. One that is in none lies at the origin. */
export function boxInWorld(level: MapLevel): Rect {
  const { settings } = level;
  const { width, height } = geometryOf(settings).boxOf(boundsOf(level), settings.cell);
  return { x: settings.place?.x ?? 0, y: settings.place?.y ?? 0, width, height };
}

/** A resized map's cells stay where they were in the world. Cells that are only shifted move inside the same box. */
export function reframedPlace(level: MapLevel, frame: Rect): Place | undefined {
  const { place, cell } = level.settings;
  if (!place || (frame.width === level.width && frame.height === level.height)) return place;
  const [before, after] = [boundsOf(level), frame].map((area) => geometryOf(level.settings).boxOf(area, cell));
  return { ...place, x: place.x + after.x - before.x, y: place.y + after.y - before.y };
}

/** A place to the right of these maps, and a cell away so that no unit walks across by accident. */
export function placeAfter(maps: readonly MapLevel[], world: string, { settings }: MapLevel): Place {
  const { x, y, width } = unionOf(maps.map(boxInWorld));
  return { world, x: maps.length > 0 ? x + width + settings.cell.width : 0, y };
}
