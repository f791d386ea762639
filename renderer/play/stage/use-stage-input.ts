import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type DOMAttributes,
  type KeyboardEvent,
  type MouseEvent,
  type RefObject,
} from 'react';
import { isInside, type Point, type Size } from '../../../shared/grid/grid.ts';
import { arrowSteps } from '../../ui/arrow-steps.ts';
import { cellUnder, clamp, pan, reveal, zoomAt } from './camera.ts';
import { Gestures, type GestureHandlers } from './gestures.ts';
import type { StageCamera } from './use-camera.ts';

/** What a player can do to a board. Only cells inside the level are reported. */
export interface StageHandlers {
  /** A click, a tap, or Enter or Space on the keyboard cursor. */
  onTap?: (cell: Point) => void;
  /** A right click, a long touch, or F on the keyboard cursor. */
  onSecondary?: (cell: Point) => void;
  onMiddle?: (cell: Point) => void;
  /** A drag toward a neighbour, or Shift with an arrow. With this, only two fingers or the middle button pan. */
  onSwipe?: (from: Point, to: Point) => void;
  /** A drag has begun on a cell. Return true to take it, and hear of its end in `onDrop`. */
  onLift?: (cell: Point) => boolean;
  onDrop?: (from: Point, to: Point) => void;
  /** The cell under the mouse or the keyboard cursor. */
  onHover?: (cell: Point | null) => void;
  /** The cell being held down. */
  onPress?: (cell: Point | null) => void;
  /** Sees keys first. Return true to keep one from the cursor. */
  onKey?: (event: KeyboardEvent) => boolean;
}

interface InputOptions extends StageCamera {
  element: RefObject<HTMLElement | null>;
  board: Size;
  stage: Size;
  handlers: StageHandlers;
  hasCursor: boolean;
}

export interface StageInput {
  /** Null until the keyboard is used, and again once a pointer is. */
  cursor: Point | null;
  listeners: DOMAttributes<HTMLElement>;
}

const zoomKeys: Partial<Record<string, number>> = { '+': 1.25, '=': 1.25, '-': 0.8 };
/** How far a swipe travels before it counts, in cells. */
const SWIPE = 0.35;

export function useStageInput({ element, board, stage, handlers, view, move, hasCursor }: InputOptions): StageInput {
  const [cursor, setCursor] = useState({ x: board.width >> 1, y: board.height >> 1, shown: false });
  const hovered = useRef<Point | null>(null);

  const onBoard = (cell: Point): Point | null => (isInside(board, cell.x, cell.y) ? cell : null);
  const cellAt = (pixel: Point): Point | null => onBoard(cellUnder(view, pixel));
  const swipe = (from: Point | null, step: Point): void => {
    const to = from && onBoard({ x: from.x + step.x, y: from.y + step.y });
    if (from && to) handlers.onSwipe?.(from, to);
  };
  const hover = (cell: Point | null): void => {
    if (cell?.x !== hovered.current?.x || cell?.y !== hovered.current?.y) handlers.onHover?.(cell);
    hovered.current = cell;
  };

  const responses: GestureHandlers = {
    tap(at, button) {
      const cell = cellAt(at);
      if (!cell) return;
      setCursor({ ...cell, shown: false });
      ({ primary: handlers.onTap, secondary: handlers.onSecondary, middle: handlers.onMiddle })[button]?.(cell);
    },
    hold(at) {
      if (handlers.onSecondary) responses.tap(at, 'secondary');
      return handlers.onSecondary !== undefined;
    },
    press: (at) => handlers.onPress?.(at && cellAt(at)),
    drag(from, to) {
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      if (Math.max(Math.abs(dx), Math.abs(dy)) < SWIPE * view.zoom) return 'wait';
      const cell = cellAt(from);
      if (cell && handlers.onLift?.(cell)) return 'carry';
      if (!handlers.onSwipe) return 'pan';
      swipe(cell, Math.abs(dx) > Math.abs(dy) ? { x: Math.sign(dx), y: 0 } : { x: 0, y: Math.sign(dy) });
      return 'done';
    },
    drop(from, to) {
      const [source, target] = [cellAt(from), cellAt(to)];
      if (source && target) handlers.onDrop?.(source, target);
    },
    pan: (by) => move((camera) => pan(camera, by)),
    pinch: (factor, at) => move((camera) => zoomAt(camera, factor, at, stage)),
  };
  const latest = useRef(responses);
  useLayoutEffect(() => void (latest.current = responses));
  const [gestures] = useState(() => new Gestures(() => latest.current));

  useEffect(() => {
    const target = element.current;
    if (!target) return;
    // React listens to the wheel passively, and so cannot keep Ctrl+wheel from zooming the page.
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      if (event.ctrlKey) latest.current.pinch(2 ** (-clamp(event.deltaY, -40, 40) / 120), pixelOf(event, target));
      else latest.current.pan({ x: -event.deltaX, y: -event.deltaY });
    };
    target.addEventListener('wheel', onWheel, { passive: false });
    return () => {
      target.removeEventListener('wheel', onWheel);
      gestures.cancel();
    };
  }, [element, gestures]);

  const showCursor = (x: number, y: number): void => {
    const cell = { x: clamp(x, 0, board.width - 1), y: clamp(y, 0, board.height - 1) };
    setCursor({ ...cell, shown: true });
    move((camera) => reveal(camera, cell, stage));
    hover(cell);
  };

  const respondToKey = (event: KeyboardEvent): boolean => {
    const cell = { x: cursor.x, y: cursor.y };
    if (handlers.onKey?.(event)) return true;
    const [arrow, zoom] = [arrowSteps[event.key], zoomKeys[event.key]];
    const action = { Enter: handlers.onTap, Space: handlers.onTap, KeyF: handlers.onSecondary }[event.code];
    if (arrow && hasCursor) {
      if (event.shiftKey) swipe(cell, arrow);
      showCursor(cell.x + arrow.x, cell.y + arrow.y);
    } else if (action && hasCursor) {
      showCursor(cell.x, cell.y);
      if (!event.repeat) action(cell);
    } else if (zoom) {
      move((camera) => ({ ...camera, zoom: camera.zoom * zoom }));
    }
    return Boolean(arrow ?? action ?? zoom);
  };

  const listeners: StageInput['listeners'] = {
    onPointerDown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      gestures.down(event.pointerId, pixelOf(event, event.currentTarget), event.button, event.pointerType !== 'mouse');
    },
    onPointerMove(event) {
      const at = pixelOf(event, event.currentTarget);
      gestures.move(event.pointerId, at);
      if (event.pointerType === 'mouse') hover(cellAt(at));
    },
    onPointerUp: (event) => gestures.up(event.pointerId),
    onPointerCancel: () => gestures.cancel(),
    onPointerLeave: () => hover(null),
    onContextMenu: (event) => event.preventDefault(),
    onBlur: () => setCursor({ ...cursor, shown: false }),
    onKeyUp: ({ key }) => key === 'Tab' && hasCursor && showCursor(cursor.x, cursor.y),
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey || !respondToKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
  return { cursor: cursor.shown ? cursor : null, listeners };
}

function pixelOf({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>, element: HTMLElement): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
