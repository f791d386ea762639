import type { Point } from '../../../../shared/grid/grid.ts';
import { followReference } from '../../../../shared/map/object-links.ts';
import { cellOfObject } from '../../../../shared/map/object-space.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { doorsOf, referenceOf, type LayerObject } from '../../../../shared/map/worlds/doors.ts';
import { middleInWorld } from '../../../../shared/map/worlds/neighbours.ts';
import type { Level } from '../../../../shared/pack/model.ts';

/** A point in the world's pixels, with the map that it moves with. */
export interface Anchor extends Point {
  map: MapLevel;
}

export interface DoorArrow {
  from: Anchor;
  /** Absent for a door that leads to no map of this world. */
  to?: Anchor;
  /** The name of the map outside this world that it leads to. */
  elsewhere?: string;
  /** The door at the far end leads back here. */
  isTwoWay: boolean;
  isLocked: boolean;
  isFarEndLocked: boolean;
}

export function anchorOf(map: MapLevel, { layer, object }: LayerObject): Anchor {
  return { map, ...middleInWorld(map, cellOfObject(map.settings, layer, object)) };
}

/** One for each door of these maps, but only one for two doors that lead to each other. */
export function doorArrows(maps: readonly MapLevel[], levels: readonly Level[]): DoorArrow[] {
  const shown = new Set<Level>(maps);
  const drawnBack = new Set<string>();
  const targetOf = (map: MapLevel, { object }: LayerObject): ReturnType<typeof followReference> => {
    const to = object.type === 'door' ? referenceOf(object, 'to') : undefined;
    return to && followReference(to, map, levels);
  };
  const isLocked = ({ object }: LayerObject): boolean => referenceOf(object, 'key') !== undefined;
  return maps.flatMap((map) =>
    doorsOf(map).flatMap((door): DoorArrow | [] => {
      if (drawnBack.has(`${map.uid} ${door.object.uid}`)) return [];
      const arrow = { from: anchorOf(map, door), isLocked: isLocked(door), isTwoWay: false, isFarEndLocked: false };
      const target = targetOf(map, door);
      if (!target || !shown.has(target.level)) return { ...arrow, elsewhere: target?.level.name };
      const back = targetOf(target.level, target);
      const isTwoWay = back?.level === map && back.object === door.object;
      if (isTwoWay) drawnBack.add(`${target.level.uid} ${target.object.uid}`);
      return { ...arrow, to: anchorOf(target.level, target), isTwoWay, isFarEndLocked: isTwoWay && isLocked(target) };
    }),
  );
}
