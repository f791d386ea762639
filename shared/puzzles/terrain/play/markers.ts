import { allMarkers } from '../../../map/level-objects.ts';
import { typeOf } from '../../../map/markers.ts';
import type { MapLevel } from '../../../map/settings.ts';
import { emptyContext, type PackContext } from '../../../pack/context.ts';
import type { Marker } from '../../../pack/model.ts';

/** The level's markers, and the objects that are starts, goals or resources. Other objects may lie anywhere. */
export function markersInPlay(level: MapLevel, context: PackContext = emptyContext): Marker[] {
  return allMarkers(level, context).filter(
    (marker, index) => index < level.markers.length || typeOf(marker) !== 'custom',
  );
}
