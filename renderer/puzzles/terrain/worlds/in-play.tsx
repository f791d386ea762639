import { useMemo, type ReactNode } from 'react';
import { UNIT_CELL } from '../../../../shared/grid/geometry.ts';
import type { Point, Rect } from '../../../../shared/grid/grid.ts';
import { boundsOf, contains, grow, intersect, unionOf } from '../../../../shared/grid/rect.ts';
import { findObject } from '../../../../shared/map/level-objects.ts';
import { nameOf } from '../../../../shared/map/markers.ts';
import { LOCK_IMAGE, worldTypeImage } from '../../../../shared/map/object-types.ts';
import { geometryOf, type MapLevel } from '../../../../shared/map/settings.ts';
import { boxInWorld } from '../../../../shared/map/worlds/model.ts';
import { msg, type Localizable } from '../../../../shared/messages.ts';
import type { TerrainState } from '../../../../shared/puzzles/terrain/play/rules.ts';
import { opensWithout } from '../../../../shared/puzzles/terrain/play/world-paths.ts';
import {
  doorAt,
  keyId,
  mapAt,
  type WalkWorld,
  type WorldMarker,
} from '../../../../shared/puzzles/terrain/play/world.ts';
import { useStageView } from '../../../play/stage/context.ts';
import { Sprite } from '../../../play/stage/Sprite.tsx';
import { Neighbours } from './Neighbours.tsx';
import { areaOnPlane, planeOf } from './PlacedMap.tsx';

const NEIGHBOUR_OPACITY = 0.55;
/** How many cells of a neighbouring map are always in sight, so that they can be clicked. */
const RIM = 2;

interface DoorsInPlayProps {
  world: WalkWorld;
  level: MapLevel;
  /** The keys that have not been found. */
  keys: readonly WorldMarker[];
}

/** A map's doors, with a padlock on those that are locked, and its keys. A tile object shows its own picture. */
export function DoorsInPlay({ world, level, keys }: DoorsInPlayProps): ReactNode {
  const visible = grow(useStageView().visible, 1);
  const isSeen = ({ x, y }: Point): boolean => contains(visible, x, y);
  const needsPicture = ({ uid }: { uid: string }): boolean => {
    const object = findObject(level, uid)?.object;
    return object !== undefined && !object.hidden && object.shape !== 'tile';
  };
  const isOpen = opensWithout(world, keys);
  const { doors } = mapAt(world, { level: level.uid });
  return (
    <>
      {doors
        .filter(needsPicture)
        .flatMap(({ uid, cells }) =>
          cells
            .filter(isSeen)
            .map((cell, index) => <Sprite key={`${uid} ${index}`} art={worldTypeImage('door')} {...cell} />),
        )}
      {doors
        .filter((door) => isSeen(door) && !isOpen({ door }))
        .map(({ uid, x, y }) => (
          <Sprite key={uid} art={LOCK_IMAGE} x={x} y={y} scale={0.62} />
        ))}
      {keys
        .filter((key) => key.level === level.uid && isSeen(key) && needsPicture(key))
        .map(({ uid, x, y }) => (
          <Sprite key={uid} art={worldTypeImage('key')} x={x} y={y} />
        ))}
    </>
  );
}

function neighboursOf(world: WalkWorld, { uid }: MapLevel): MapLevel[] {
  return mapAt(world, { level: uid }).neighbours.map((level) => mapAt(world, { level }).level);
}

/** The map's cells, and a rim on each side that has a neighbour. */
export function boundsWithRim(world: WalkWorld, level: MapLevel): Rect {
  const rims = neighboursOf(world, level).map((map) => {
    const cells = geometryOf(level.settings).cellsIn(areaOnPlane(planeOf(level), boxInWorld(map)), UNIT_CELL);
    return intersect(cells, grow(boundsOf(level), RIM));
  });
  return unionOf([boundsOf(level), ...rims]);
}

/** The maps that the unit can walk into. */
export function NeighboursInPlay({ world, level }: Omit<DoorsInPlayProps, 'keys'>): ReactNode {
  const { visible, zoom } = useStageView();
  const maps = neighboursOf(world, level);
  return maps.length > 0 && <Neighbours {...{ level, maps, visible, zoom }} opacity={NEIGHBOUR_OPACITY} />;
}

/** A key that is a tile object is part of its map's picture, until it has been found. */
export function useLevelWithout(level: MapLevel, found: readonly WorldMarker[]): MapLevel {
  const uids = found
    .filter((key) => key.level === level.uid && findObject(level, key.uid)?.object.shape === 'tile')
    .map(({ uid }) => uid)
    .join('\n');
  return useMemo(() => {
    if (!uids) return level;
    const gone = new Set(uids.split('\n'));
    const layers = level.settings.layers.map((layer) =>
      layer.type === 'objects' ? { ...layer, objects: layer.objects.filter(({ uid }) => !gone.has(uid)) } : layer,
    );
    return { ...level, settings: { ...level.settings, layers } };
  }, [level, uids]);
}

/** What to tell a player who tries this cell, if a locked door is on it. */
export function lockNotice(state: TerrainState, cell: Point): Localizable | undefined {
  const { world, keys } = state;
  const door = doorAt(mapAt(world, state), cell);
  if (!door || opensWithout(world, keys)({ door })) return undefined;
  const key = keys.find((each) => keyId(each) === door.lock);
  return key
    ? msg('{door} is locked. Find {key}.', { door: door.label, key: nameOf(key) })
    : msg('{door} is locked.', { door: door.label });
}
