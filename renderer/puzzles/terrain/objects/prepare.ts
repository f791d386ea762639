import { objectLayers } from '../../../../shared/map/layer-tree.ts';
import { markersWithRoles } from '../../../../shared/map/level-objects.ts';
import { shownObjects } from '../../../../shared/map/object-frame.ts';
import { linksOf } from '../../../../shared/map/object-links.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { objectSprites } from '../../../../shared/map/sprites.ts';
import { doorsOf } from '../../../../shared/map/worlds/doors.ts';
import type { PackContext } from '../../../../shared/pack/context.ts';
import type { Steps } from '../../../../shared/steps.ts';

/** Each of these goes through all of a map's objects, and keeps its result. */
export function* prepareObjects(level: MapLevel, context: PackContext): Steps {
  for (const layer of objectLayers(level.settings)) {
    shownObjects(level.settings, layer);
    yield;
    objectSprites(level.settings, layer, context);
    yield;
  }
  linksOf(level, context);
  yield;
  markersWithRoles(level, context);
  yield;
  doorsOf(level);
}
