import type { ReactNode } from 'react';
import { Group } from 'react-konva';
import { UNIT_CELL } from '../../../../shared/grid/geometry.ts';
import type { Rect } from '../../../../shared/grid/grid.ts';
import { intersect, isEmpty } from '../../../../shared/grid/rect.ts';
import { geometryOf, type MapLevel } from '../../../../shared/map/settings.ts';
import { boxInWorld } from '../../../../shared/map/worlds/model.ts';
import { isOnSameFloor, overlaps } from '../../../../shared/map/worlds/neighbours.ts';
import { areaOnPlane, PlacedMap, planeOf } from './PlacedMap.tsx';

interface NeighboursProps {
  level: MapLevel;
  /** Those that lie around `level` are shown. */
  maps: readonly MapLevel[];
  /** The cells on screen. */
  visible: Rect;
  zoom: number;
  opacity: number;
}

/** The other maps of a map's floor. One that overlaps it is left out, as it would hide the map itself. */
export function mapsAround(level: MapLevel, maps: readonly MapLevel[]): MapLevel[] {
  return maps.filter((map) => map.uid !== level.uid && isOnSameFloor(level, map) && !overlaps(level, map));
}

export function Neighbours({ level, maps, visible, zoom, opacity }: NeighboursProps): ReactNode {
  const plane = planeOf(level);
  const seen = geometryOf(level.settings).boxOf(visible, UNIT_CELL);
  return (
    <Group>
      {mapsAround(level, maps)
        .filter((map) => !isEmpty(intersect(areaOnPlane(plane, boxInWorld(map)), seen)))
        .map((map) => (
          <PlacedMap key={map.uid} level={map} {...{ plane, zoom, opacity }} />
        ))}
    </Group>
  );
}
