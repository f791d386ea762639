import { useEffect, useEffectEvent, type RefObject } from 'react';
import { clamp } from '../../shared/clamp.ts';
import type { Point } from '../../shared/grid/grid.ts';
import type { Platform } from '../ui/platform.ts';
import { panBy, zoomBy, type Camera } from './camera.ts';

export type PointerButton = 'primary' | 'middle' | 'secondary';

type WheelTurn = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'ctrlKey' | 'metaKey' | 'shiftKey'>;

const buttons: readonly PointerButton[] = ['primary', 'middle', 'secondary'];
/** A pinch arrives as many small Ctrl+wheel steps. A notch of the wheel is one large step, which is limited to this. */
const LARGEST_ZOOM_STEP = 25;
const STEPS_TO_DOUBLE = 75;

/** On a Mac, Control+click is a right click, but it arrives as the primary button. Undefined for any further button. */
export function buttonOf(
  { button, ctrlKey }: Pick<MouseEvent, 'button' | 'ctrlKey'>,
  platform: Platform,
): PointerButton | undefined {
  return platform === 'mac' && button === 0 && ctrlKey ? 'secondary' : buttons[button];
}

export function pixelOf({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>, element: Element): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** The wheel pans, sideways with Shift. With Ctrl or Command it zooms about the pointer. */
export function turnWheel(camera: Camera, turn: WheelTurn, pointer: Point): Camera {
  const { deltaX, deltaY } = turn;
  if (turn.ctrlKey || turn.metaKey) {
    return zoomBy(camera, 2 ** (-clamp(deltaY, -LARGEST_ZOOM_STEP, LARGEST_ZOOM_STEP) / STEPS_TO_DOUBLE), pointer);
  }
  return panBy(camera, turn.shiftKey && !deltaX ? { x: -deltaY, y: 0 } : { x: -deltaX, y: -deltaY });
}

/** React listens to the wheel passively, so its handler could not keep Ctrl+wheel from zooming the page. */
export function useWheel(
  element: RefObject<HTMLElement | null>,
  onWheel: (event: WheelEvent, pointer: Point) => void,
): void {
  const handle = useEffectEvent(onWheel);
  useEffect(() => {
    const target = element.current;
    if (!target) return;
    const listener = (event: WheelEvent): void => {
      event.preventDefault();
      handle(event, pixelOf(event, target));
    };
    target.addEventListener('wheel', listener, { passive: false });
    return () => target.removeEventListener('wheel', listener);
  }, [element]);
}
