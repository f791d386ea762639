import { useEffect, useRef, useState, type HTMLAttributes, type KeyboardEvent, type RefObject } from 'react';
import type { Point } from '../../shared/grid/grid.ts';
import { cellRect, grow } from '../../shared/grid/rect.ts';
import { isTyping } from '../commands/keys.ts';
import { currentLevel } from '../state/editor.ts';
import { cancelDrag, endDrag, moveTo, pressAt, useCursor } from '../tools/driver.ts';
import { useTools } from '../tools/store.ts';
import { cellUnder, type Pointer } from '../tools/tool.ts';
import { toolFor } from '../tools/tools.ts';
import { arrowSteps } from '../ui/arrow-steps.ts';
import { bringIntoView, cellAtPixel, middleOf, panBy, useView, zoomBy } from './viewport.ts';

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
        zoomBy(2 ** (-Math.max(-25, Math.min(25, deltaY)) / 75), pixelOf(canvas, event));
      else if (event.shiftKey && !deltaX) panBy(-deltaY, 0);
      else panBy(-deltaX, -deltaY);
      const follow = (): void => moveTo(pointerOf(canvas, event));
      if (useCursor.getState().dragging) return follow();
      // Solving a preview for every step of a moving view would cost it frames.
      moveTo(null);
      clearTimeout(rest);
      rest = window.setTimeout(() => !useCursor.getState().pointer && canvas.matches(':hover') && follow(), WHEEL_REST);
    };
    canvas.addEventListener('wheel', onWheel, { passive: false });
    return () => {
      canvas.removeEventListener('wheel', onWheel);
      clearTimeout(rest);
      cancelDrag();
    };
  }, [element]);

  const handlers: CanvasInput['handlers'] = {
    onPointerDown(event) {
      event.currentTarget.focus();
      event.currentTarget.setPointerCapture(event.pointerId);
      if (pans || event.button === MIDDLE_BUTTON) panningFrom.current = { x: event.clientX, y: event.clientY };
      else pressAt({ ...pointerOf(event.currentTarget, event), secondary: event.button === RIGHT_BUTTON });
    },
    onPointerMove(event) {
      const from = panningFrom.current;
      if (from) {
        panBy(event.clientX - from.x, event.clientY - from.y);
        panningFrom.current = { x: event.clientX, y: event.clientY };
        return moveTo(null);
      }
      // The samples between frames keep a fast curve round.
      const samples =
        useCursor.getState().dragging && !toolFor(pointerOf(event.currentTarget, event)).spans
          ? event.nativeEvent.getCoalescedEvents()
          : [];
      for (const sample of samples.length > 0 ? samples : [event]) moveTo(pointerOf(event.currentTarget, sample));
    },
    onPointerUp() {
      panningFrom.current = null;
      endDrag();
    },
    onPointerCancel() {
      panningFrom.current = null;
      cancelDrag();
    },
    onPointerLeave: () => moveTo(null),
    onBlur: endDrag,
    onContextMenu: (event) => event.preventDefault(),
    onKeyDown,
    onKeyUp({ key }) {
      const { pointer } = useCursor.getState();
      if (pointer && (key === 'Enter' || key === 'Backspace') && !toolFor(pointer).spans) endDrag();
    },
  };
  return { handlers, pans };
}

/** Arrows move a cursor, Enter is the left button and Backspace the right. */
function onKeyDown(event: KeyboardEvent): void {
  const level = currentLevel();
  const step = arrowSteps[event.key];
  const presses = event.key === 'Enter' || (event.key === 'Backspace' && !useTools.getState().selection);
  if (!level || event.ctrlKey || event.metaKey || event.altKey || !(step || presses)) return;
  event.preventDefault();
  const { pointer, dragging } = useCursor.getState();
  const from = cellUnder(pointer ?? cellAtPixel(middleOf({ x: 0, y: 0, ...useView.getState().frame.canvas })));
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
    moveTo(next);
    bringIntoView(grow(cellRect(cell), 1));
  } else if (!event.repeat) {
    if (dragging) endDrag();
    else pressAt(next);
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

function pointerOf(element: HTMLElement, event: MouseLike): Pointer {
  return { ...cellAtPixel(pixelOf(element, event)), secondary: false, shift: event.shiftKey, alt: event.altKey };
}
