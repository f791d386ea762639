import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Rect } from '../../../../shared/grid/grid.ts';
import { boundsOf, intersect } from '../../../../shared/grid/rect.ts';
import { isMap } from '../../../../shared/map/format.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { boxInWorld } from '../../../../shared/map/worlds/model.ts';
import { cellAtWorldPoint, originInWorld } from '../../../../shared/map/worlds/neighbours.ts';
import { memoize } from '../../../../shared/memoize.ts';
import { t } from '../../../../shared/messages.ts';
import type { Level } from '../../../../shared/pack/model.ts';
import { centreOf, pixelAtPoint, pointAtPixel } from '../../../camera/camera.ts';
import { pixelOf } from '../../../camera/input.ts';
import { cameraIn, useViewport, viewportOf } from '../../../canvas/viewport.ts';
import { useDocument, usePreferences, useSession } from '../../../session/context.ts';
import type { EditorSession } from '../../../session/session.ts';
import { mapsAround, Neighbours } from './Neighbours.tsx';
import { areaOnPlane, planeOf } from './PlacedMap.tsx';
import { boxOnScreen } from './screen.ts';
import styles from './worlds.module.css';

const OPACITY = 0.4;
/** A neighbour needs this much room on the screen to show its name. */
const LEAST_ROOM = { width: 56, height: 30 };

const NO_MAPS: readonly MapLevel[] = [];
const mapsIn = memoize((levels: readonly Level[]) => levels.filter(isMap));

function useOtherMaps({ settings }: MapLevel): readonly MapLevel[] {
  const isWanted = usePreferences(({ neighbours }) => neighbours) && settings.place !== undefined;
  return useDocument(({ pack }) => (isWanted ? mapsIn(pack.levels) : NO_MAPS));
}

/** The maps around the one that is being edited, drawn faintly. */
export function EditorNeighbours(props: { level: MapLevel; visible: Rect; zoom: number }): ReactNode {
  const maps = useOtherMaps(props.level);
  return maps.length > 0 && <Neighbours {...props} maps={maps} opacity={OPACITY} />;
}

/** Their names. A click on one, or a double click on its map, opens that map. */
export function NeighbourNames({ level }: { level: MapLevel }): ReactNode {
  const maps = mapsAround(level, useOtherMaps(level));
  return maps.length > 0 && <Names level={level} maps={maps} />;
}

function Names({ level, maps }: { level: MapLevel; maps: readonly MapLevel[] }): ReactNode {
  const session = useSession();
  const element = useRef<HTMLDivElement>(null);
  const camera = cameraIn(useViewport((viewport) => viewport));
  const plane = planeOf(level);

  const openAtPointer = useEffectEvent((event: MouseEvent, room: HTMLElement): void => {
    const { x, y } = pointAtPixel(camera, pixelOf(event, room));
    const point = { x: plane.origin.x + x * plane.unit.width, y: plane.origin.y + y * plane.unit.height };
    const map = [level, ...maps].find((each) => cellAtWorldPoint(each, point));
    const isOnCanvas = event.target instanceof Element && event.target.closest('[role=application]');
    if (map && map !== level && isOnCanvas) openNeighbour(session, level, map);
  });
  useEffect(() => {
    const room = element.current?.parentElement;
    const listening = new AbortController();
    room?.addEventListener('dblclick', (event) => openAtPointer(event, room), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <div ref={element} className={styles.over} role="group" aria-label={t('Neighbouring maps')}>
      {maps.map((map) => {
        const seen = intersect(boxOnScreen(camera, areaOnPlane(plane, boxInWorld(map))), boundsOf(camera.frame.canvas));
        if (seen.width < LEAST_ROOM.width || seen.height < LEAST_ROOM.height) return null;
        const { x: left, y: top } = centreOf(seen);
        return (
          <button
            key={map.uid}
            type="button"
            className={styles.neighbour}
            style={{ left, top, maxWidth: seen.width - 8 }}
            title={t('Edit {name}', { name: map.name })}
            onClick={() => openNeighbour(session, level, map)}
          >
            {map.name || map.id}
          </button>
        );
      })}
    </div>
  );
}

/** The world stays where it is on the screen. */
function openNeighbour(session: EditorSession, from: MapLevel, to: MapLevel): void {
  const viewport = viewportOf(session);
  const { camera } = viewport;
  const cell = areaOnPlane(planeOf(from), { ...originInWorld(to), ...to.settings.cell });
  const zoom = camera.zoom * cell.width;
  const moved = { ...camera, origin: pixelAtPoint(camera, cell), zoom, wantedZoom: zoom };
  viewport.set({ cameras: new Map(viewport.state.cameras).set(to.uid, moved) });
  session.selectLevel(to.id);
}
