import { useEffect, useRef, useState, type HTMLAttributes, type KeyboardEvent, type RefObject } from 'react';
import type { Point } from '../../shared/grid/grid.ts';
import { cellRect, grow } from '../../shared/grid/rect.ts';
import { isTyping } from '../commands/keys.ts';
import { useSession } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { driverOf } from '../tools/driver.ts';
import { toolsOf, useTools } from '../tools/store.ts';
import { cellUnder, type Pointer } from '../tools/tool.ts';
import { toolFor } from '../tools/tools.ts';
import { arrowSteps } from '../ui/arrow-steps.ts';
import { bringIntoView, cellAtPixel, middleOf, panBy, viewOf, zoomBy } from './viewport.ts';

const LONG_STEP = 8;
const WHEEL_REST = 150;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

export interface CanvasInput {
  handlers: HTMLAttributes<HTMLDivElement>;
  /** A press would pan, or is panning. */
  pans: boolean;
}

/** Turns the pointer, the wheel and the keys into tool presses and changes of view. */
export function useCanvasInput(element: RefObject<HTMLDivElement | null>): CanvasInput {
  const session = useSession();
  const driver = driverOf(session);
  const spaceHeld = useSpaceKey(element);
  const pans = useTools(({ tool }) => tool === 'pan') || spaceHeld;
  const panningFrom = useRef<Point | null>(null);

  useEffect(() => {
    const canvas = element.current;
    if (!canvas) return;
    let rest: number | undefined;
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      const { deltaX, deltaY } = event;
      // A pinch arrives as many small Ctrl+wheel steps, and a notch of the wheel as one large one.
      if (event.ctrlKey || event.metaKey)
        zoomBy(session, 2 ** (-Math.max(-25, Math.min(25, deltaY)) / 75), pixelOf(canvas, event));
      else if (event.shiftKey && !deltaX) panBy(session, -deltaY, 0);
      else panBy(session, -deltaX, -deltaY);
      const follow = (): void => driver.move(pointerOf(session, canvas, event));
      if (driver.state.dragging) return follow();
      // Solving a preview for every step of a moving view would cost it frames.
      driver.move(null);
      clearTimeout(rest);
      rest = window.setTimeout(() => !driver.state.pointer && canvas.matches(':hover') && follow(), WHEEL_REST);
    };
    canvas.addEventListener('wheel', onWheel, { passive: false });
    return () => {
      canvas.removeEventListener('wheel', onWheel);
      clearTimeout(rest);
      driver.cancel();
    };
  }, [session, driver, element]);

  const handlers: CanvasInput['handlers'] = {
    onPointerDown(event) {
      event.currentTarget.focus();
      event.currentTarget.setPointerCapture(event.pointerId);
      if (pans || event.button === MIDDLE_BUTTON) panningFrom.current = { x: event.clientX, y: event.clientY };
      else
        driver.press({ ...pointerOf(session, event.currentTarget, event), secondary: event.button === RIGHT_BUTTON });
    },
    onPointerMove(event) {
      const from = panningFrom.current;
      if (from) {
        panBy(session, event.clientX - from.x, event.clientY - from.y);
        panningFrom.current = { x: event.clientX, y: event.clientY };
        return driver.move(null);
      }
      // The samples between frames keep a fast curve round.
      const samples =
        driver.state.dragging && !toolFor(session, pointerOf(session, event.currentTarget, event)).spans
          ? event.nativeEvent.getCoalescedEvents()
          : [];
      for (const sample of samples.length > 0 ? samples : [event])
        driver.move(pointerOf(session, event.currentTarget, sample));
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
  const from = cellUnder(
    pointer ?? cellAtPixel(session, middleOf({ x: 0, y: 0, ...viewOf(session).state.frame.canvas })),
  );
  const distance = pointer && step ? (event.shiftKey ? LONG_STEP : 1) : 0;
  const cell = {
    x: Math.max(0, Math.min(level.width - 1, from.x + (step?.x ?? 0) * distance)),
    y: Math.max(0, Math.min(level.height - 1, from.y + (step?.y ?? 0) * distance)),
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
    bringIntoView(session, grow(cellRect(cell), 1));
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

type MouseLike = Pick<MouseEvent, 'clientX' | 'clientY' | 'shiftKey' | 'altKey'>;

function pixelOf(element: HTMLElement, { clientX, clientY }: MouseLike): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function pointerOf(session: EditorSession, element: HTMLElement, event: MouseLike): Pointer {
  return {
    ...cellAtPixel(session, pixelOf(element, event)),
    secondary: false,
    shift: event.shiftKey,
    alt: event.altKey,
  };
}
