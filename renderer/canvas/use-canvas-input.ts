import { useEffect, useRef, useState, type HTMLAttributes, type KeyboardEvent, type RefObject } from 'react';
import { clamp } from '../../shared/clamp.ts';
import type { Point } from '../../shared/grid/grid.ts';
import { boundsOf, cellRect, grow } from '../../shared/grid/rect.ts';
import { centreOf, panBy, reveal } from '../camera/camera.ts';
import { areaOf, positionAtPixel } from '../camera/cells.ts';
import { buttonOf, pixelOf, turnWheel, useWheel } from '../camera/input.ts';
import { isTyping } from '../commands/keys.ts';
import { useSession } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { driverOf } from '../tools/driver.ts';
import { layerShift } from '../tools/layer-shift.ts';
import { toolsOf, useTools } from '../tools/store.ts';
import { cellUnder, type Pointer } from '../tools/tool.ts';
import { toolFor } from '../tools/tools.ts';
import { arrowSteps } from '../ui/arrow-steps.ts';
import { platform } from '../ui/platform.ts';
import { viewportOf } from './viewport.ts';

const LONG_STEP = 8;
const WHEEL_REST = 150;

export interface CanvasInput {
  handlers: HTMLAttributes<HTMLDivElement>;
  /** A press would pan, or is panning. */
  pans: boolean;
}

/** Turns the pointer, the wheel and the keys into tool presses and changes of view. */
export function useCanvasInput(element: RefObject<HTMLDivElement | null>): CanvasInput {
  const session = useSession();
  const driver = driverOf(session);
  const viewport = viewportOf(session);
  const spaceHeld = useSpaceKey(element);
  const pans = useTools(({ tool }) => tool === 'pan') || spaceHeld;
  const panningFrom = useRef<Point | null>(null);

  const wheelRest = useRef<number>(undefined);
  useWheel(element, (event, pixel) => {
    viewport.move((camera) => turnWheel(camera, event, pixel));
    const follow = (): void => driver.move(pointerAt(session, pixel, event));
    if (driver.state.dragging) return follow();
    // Solving a preview for every step of a moving view would cost it frames.
    driver.move(null);
    clearTimeout(wheelRest.current);
    const followIfIdle = (): unknown => !driver.state.pointer && element.current?.matches(':hover') && follow();
    wheelRest.current = window.setTimeout(followIfIdle, WHEEL_REST);
  });
  useEffect(() => () => void driver.cancel(), [driver]);

  const pointerOf = (canvas: HTMLElement, event: MouseLike): Pointer =>
    pointerAt(session, pixelOf(event, canvas), event);

  const handlers: CanvasInput['handlers'] = {
    onPointerDown(event) {
      const button = buttonOf(event, platform);
      // A divider takes the presses that are just beside it.
      if (!button || event.defaultPrevented) return;
      event.currentTarget.focus();
      event.currentTarget.setPointerCapture(event.pointerId);
      if (pans || button === 'middle') panningFrom.current = { x: event.clientX, y: event.clientY };
      else driver.press({ ...pointerOf(event.currentTarget, event), secondary: button === 'secondary' });
    },
    onPointerMove(event) {
      const from = panningFrom.current;
      if (from) {
        viewport.move((camera) => panBy(camera, { x: event.clientX - from.x, y: event.clientY - from.y }));
        panningFrom.current = { x: event.clientX, y: event.clientY };
        return driver.move(null);
      }
      // The samples between frames keep a fast curve smooth.
      const samples =
        driver.state.dragging && !toolFor(session, pointerOf(event.currentTarget, event)).spans
          ? event.nativeEvent.getCoalescedEvents()
          : [];
      for (const sample of samples.length > 0 ? samples : [event]) driver.move(pointerOf(event.currentTarget, sample));
    },
    onPointerUp() {
      panningFrom.current = null;
      driver.release();
    },
    onPointerCancel() {
      panningFrom.current = null;
      driver.cancel();
    },
    onPointerLeave: () => driver.move(null),
    onBlur: () => driver.release(),
    onContextMenu: (event) => event.preventDefault(),
    onKeyDown: (event) => onKeyDown(session, event),
    onKeyUp({ key }) {
      const { pointer } = driver.state;
      if (pointer && (key === 'Enter' || key === 'Backspace') && !toolFor(session, pointer).spans) driver.release();
    },
  };
  return { handlers, pans };
}

/** Arrows move a cursor, Enter is the left button and Backspace the right. */
function onKeyDown(session: EditorSession, event: KeyboardEvent): void {
  const { level } = session;
  const driver = driverOf(session);
  const step = arrowSteps[event.key];
  const presses = event.key === 'Enter' || (event.key === 'Backspace' && !toolsOf(session).state.selection);
  if (!level || event.ctrlKey || event.metaKey || event.altKey || !(step || presses)) return;
  event.preventDefault();
  const { pointer, dragging } = driver.state;
  const viewport = viewportOf(session);
  const from = cellUnder(pointer ?? positionAtPixel(viewport.camera, centreOf(boundsOf(viewport.camera.frame.canvas))));
  const distance = pointer && step ? (event.shiftKey ? LONG_STEP : 1) : 0;
  const cell = {
    x: clamp(from.x + (step?.x ?? 0) * distance, 0, level.width - 1),
    y: clamp(from.y + (step?.y ?? 0) * distance, 0, level.height - 1),
  };
  const next = {
    x: cell.x + 0.49,
    y: cell.y + 0.49,
    secondary: event.key === 'Backspace',
    shift: presses && event.shiftKey,
    alt: false,
  };
  if (step) {
    driver.move(next);
    viewport.move((camera) => reveal(camera, areaOf(camera.frame, grow(cellRect(cell), 1))));
  } else if (!event.repeat) {
    if (dragging) driver.release();
    else driver.press(next);
  }
}

/** Space counts while the canvas has the pointer or the focus, even if a button was clicked last. */
function useSpaceKey(element: RefObject<HTMLElement | null>): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const onKey = (event: globalThis.KeyboardEvent): void => {
      if (event.code !== 'Space') return;
      const counts = element.current?.matches(':hover, :focus') === true && !isTyping();
      if (counts) event.preventDefault();
      setHeld(counts && event.type === 'keydown');
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    window.addEventListener('keydown', onKey, options);
    window.addEventListener('keyup', onKey, options);
    window.addEventListener('blur', () => setHeld(false), options);
    return () => listening.abort();
  }, [element]);
  return held;
}

type MouseLike = Pick<MouseEvent, 'clientX' | 'clientY' | 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>;

function pointerAt(session: EditorSession, pixel: Point, { shiftKey, altKey, ctrlKey, metaKey }: MouseLike): Pointer {
  const { camera } = viewportOf(session);
  const shift = layerShift(session.level, toolsOf(session).state);
  const onLayer = { x: pixel.x - shift.x * camera.zoom, y: pixel.y - shift.y * camera.zoom * camera.frame.aspect };
  return {
    ...positionAtPixel(camera, onLayer),
    secondary: false,
    shift: shiftKey,
    alt: altKey,
    ctrl: platform === 'mac' ? metaKey : ctrlKey,
    zoom: camera.zoom,
  };
}
