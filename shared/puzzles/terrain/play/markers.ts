import { markersWithRoles } from '../../../map/level-objects.ts';
import type { MapLevel } from '../../../map/settings.ts';
import { emptyContext, type PackContext } from '../../../pack/context.ts';
import type { Marker } from '../../../pack/model.ts';

/** The level's markers, and the objects that are starts, goals or resources. Other objects may lie anywhere. */
export function markersInPlay(level: MapLevel, context: PackContext = emptyContext): Marker[] {
  return [...markersWithRoles(level, context)];
}
