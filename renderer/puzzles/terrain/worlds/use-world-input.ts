import { useRef, type HTMLAttributes, type MouseEvent, type RefObject } from 'react';
import type { Point } from '../../../../shared/grid/grid.ts';
import { contains } from '../../../../shared/grid/rect.ts';
import { distance } from '../../../../shared/map/object-frame.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { boxInWorld } from '../../../../shared/map/worlds/model.ts';
import { cellAtWorldPoint, isOnSameFloor } from '../../../../shared/map/worlds/neighbours.ts';
import { snapBox } from '../../../../shared/map/worlds/snap.ts';
import { panBy, pointAtPixel } from '../../../camera/camera.ts';
import { buttonOf, pixelOf, turnWheel, useWheel } from '../../../camera/input.ts';
import { viewportOf } from '../../../canvas/viewport.ts';
import { chooseLevel } from '../../../levels/actions.ts';
import { useSession } from '../../../session/context.ts';
import { arrowSteps } from '../../../ui/arrow-steps.ts';
import { platform } from '../../../ui/platform.ts';
import { holdCamera, moveSelected, openMap } from './actions.ts';
import type { WorldPlane } from './PlacedMap.tsx';
import { selectedMaps, worldViewOf } from './store.ts';

/** In CSS pixels. */
const SNAP_REACH = 10;
const LEAST_DRAG = 4;
const LONG_STEP = 8;

/** A press on a map moves it, and one anywhere else pans. */
interface Press {
  start: Point;
  last: Point;
  map?: MapLevel;
  hasMoved: boolean;
}

/** `maps` are in drawing order. */
export function useWorldInput(
  element: RefObject<HTMLDivElement | null>,
  maps: readonly MapLevel[],
  plane: WorldPlane,
): HTMLAttributes<HTMLDivElement> {
  const session = useSession();
  const [viewport, view] = [viewportOf(session), worldViewOf(session)];
  const press = useRef<Press | null>(null);
  useWheel(element, (event, pixel) => viewport.move((camera) => turnWheel(camera, event, pixel)));

  const worldPoint = (event: MouseEvent<HTMLElement>): Point => {
    const { x, y } = pointAtPixel(viewport.camera, pixelOf(event, event.currentTarget));
    return { x: x * plane.unit.width, y: y * plane.unit.height };
  };
  const mapAt = (point: Point): MapLevel | undefined =>
    maps.findLast((map) => cellAtWorldPoint(map, point)) ??
    maps.findLast((map) => contains(boxInWorld(map), point.x, point.y));

  const dragTo = (grabbed: MapLevel, start: Point, event: MouseEvent<HTMLElement>): void => {
    const [box, point] = [boxInWorld(grabbed), worldPoint(event)];
    const moved = { ...box, x: box.x + point.x - start.x, y: box.y + point.y - start.y };
    const others = maps.filter((map) => !session.selectedIds.includes(map.id) && isOnSameFloor(map, grabbed));
    const reach = (SNAP_REACH / viewport.camera.zoom) * plane.unit.width;
    const { x, y, guides } = event.altKey
      ? { ...moved, guides: [] }
      : snapBox(moved, others.map(boxInWorld), grabbed.settings.cell, reach);
    view.set({ drag: { shift: { x: Math.round(x - box.x), y: Math.round(y - box.y) }, guides } });
  };

  return {
    onPointerDown(event) {
      const button = buttonOf(event, platform);
      if (!button) return;
      event.currentTarget.focus();
      const start = worldPoint(event);
      const map = button === 'middle' ? undefined : mapAt(start);
      const toggle = event.shiftKey || (platform === 'mac' ? event.metaKey : event.ctrlKey);
      if (map && (toggle || !session.selectedIds.includes(map.id))) chooseLevel(session, map.id, { toggle });
      if (button === 'secondary' || (map && toggle)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { start, last: { x: event.clientX, y: event.clientY }, map, hasMoved: false };
    },
    onPointerMove(event) {
      const held = press.current;
      if (!held) {
        event.currentTarget.dataset.overMap = String(mapAt(worldPoint(event)) !== undefined);
        return;
      }
      const pixel = { x: event.clientX, y: event.clientY };
      if (!held.hasMoved && distance(pixel, held.last) < LEAST_DRAG) return;
      if (!held.map) viewport.move((camera) => panBy(camera, { x: pixel.x - held.last.x, y: pixel.y - held.last.y }));
      // Esc has ended the drag.
      else if (held.hasMoved && !view.state.drag) return;
      else {
        if (!held.hasMoved) holdCamera(session);
        dragTo(held.map, held.start, event);
      }
      press.current = { ...held, last: pixel, hasMoved: true };
    },
    onPointerUp() {
      const [held, { drag }] = [press.current, view.state];
      press.current = null;
      view.set({ drag: null });
      if (drag) moveSelected(session, drag.shift);
      else if (held?.map && !held.hasMoved) session.selectLevel(held.map.id);
    },
    onPointerCancel() {
      press.current = null;
      view.set({ drag: null });
    },
    onDoubleClick(event) {
      const map = mapAt(worldPoint(event));
      if (map) openMap(session, map);
    },
    onKeyDown(event) {
      const map = selectedMaps(session).at(0);
      const step = arrowSteps[event.key];
      if (!map || event.ctrlKey || event.metaKey || event.altKey || !(step || event.key === 'Enter')) return;
      event.preventDefault();
      if (!step) return openMap(session, map);
      const { width, height } = map.settings.cell;
      const cells = event.shiftKey ? LONG_STEP : 1;
      moveSelected(session, { x: step.x * width * cells, y: step.y * height * cells });
    },
  };
}
