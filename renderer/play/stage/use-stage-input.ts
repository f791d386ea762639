import {
  use,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  type DOMAttributes,
  type KeyboardEvent,
  type RefObject,
} from 'react';
import { clamp } from '../../../shared/clamp.ts';
import { isInside, type Point, type Size } from '../../../shared/grid/grid.ts';
import { cellRect, grow } from '../../../shared/grid/rect.ts';
import { panBy, reveal, zoomBy } from '../../camera/camera.ts';
import { areaOf, neighbourToward, positionAtPixel } from '../../camera/cells.ts';
import { buttonOf, pixelOf, turnWheel, useWheel } from '../../camera/input.ts';
import { arrowSteps } from '../../ui/arrow-steps.ts';
import { platform } from '../../ui/platform.ts';
import { BoardControlsContext } from './context.ts';
import { Gestures, type GestureHandlers } from './gestures.ts';
import { StepKeys, type StepHandler } from './step-keys.ts';
import type { StageCamera } from './use-camera.ts';

/** What a player can do to a board. Only cells inside the level are reported, unless it `reachesOutside`. */
export interface StageHandlers {
  reachesOutside?: boolean;
  /** A click, a tap, or Enter or Space on the keyboard cursor. */
  onTap?: (cell: Point) => void;
  /** A right click, a long touch, or `BoardControls.secondaryAtCursor`. */
  onSecondary?: (cell: Point) => void;
  onMiddle?: (cell: Point) => void;
  /** A drag toward a neighbour, or Shift with an arrow. With this, only two fingers or the middle button pan. */
  onSwipe?: (from: Point, to: Point) => void;
  /** A swipe anywhere on the stage, for a game in which only its direction counts. `by` is in pixels. */
  onFlick?: (by: Point) => void;
  /** A drag has begun on a cell. Return true to take it, and `onDrop` is called when it ends. */
  onLift?: (cell: Point) => boolean;
  onDrop?: (from: Point, to: Point) => void;
  /** The cell under the mouse or the keyboard cursor. */
  onHover?: (cell: Point | null) => void;
  /** The cell being held down. */
  onPress?: (cell: Point | null) => void;
  /** With this, the arrows steer a unit and there is no cursor. */
  onStep?: StepHandler;
}

interface InputOptions extends StageCamera {
  element: RefObject<HTMLElement | null>;
  board: Size;
  handlers: StageHandlers;
}

export interface StageInput {
  /** Null until the keyboard is used, and again once a pointer is. */
  cursor: Point | null;
  listeners: DOMAttributes<HTMLElement>;
}

/** How far a swipe travels before it counts, in cells. */
const SWIPE = 0.35;

export function useStageInput({ element, board, handlers, camera, move }: InputOptions): StageInput {
  const [cursor, setCursor] = useState({ x: board.width >> 1, y: board.height >> 1, shown: false });
  const hovered = useRef<Point | null>(null);

  const onBoard = (cell: Point): Point | null =>
    handlers.reachesOutside || isInside(board, cell.x, cell.y) ? cell : null;
  const cellAt = (pixel: Point): Point | null => {
    const { x, y } = positionAtPixel(camera, pixel);
    return onBoard({ x: Math.floor(x), y: Math.floor(y) });
  };
  const swipe = (from: Point, to: Point): void => {
    if (onBoard(to)) handlers.onSwipe?.(from, to);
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
      const by = { x: to.x - from.x, y: to.y - from.y };
      if (Math.max(Math.abs(by.x), Math.abs(by.y)) < SWIPE * camera.zoom) return 'wait';
      handlers.onFlick?.(by);
      if (handlers.onFlick) return 'done';
      const cell = cellAt(from);
      if (cell && handlers.onLift?.(cell)) return 'carry';
      if (!handlers.onSwipe) return 'pan';
      if (cell) swipe(cell, neighbourToward(camera.frame, cell, by));
      return 'done';
    },
    drop(from, to) {
      const [source, target] = [cellAt(from), cellAt(to)];
      if (source && target) handlers.onDrop?.(source, target);
    },
    pan: (by) => move((now) => panBy(now, by)),
    pinch: (factor, at) => move((now) => zoomBy(now, factor, at)),
  };
  const latest = useRef({ responses, onStep: handlers.onStep });
  useLayoutEffect(() => void (latest.current = { responses, onStep: handlers.onStep }));
  const [gestures] = useState(() => new Gestures(() => latest.current.responses));

  const [stepKeys] = useState(() => new StepKeys((...step) => latest.current.onStep?.(...step)));
  useEffect(
    () => () => {
      gestures.cancel();
      stepKeys.cancel();
    },
    [gestures, stepKeys],
  );
  useWheel(element, (event, pointer) => move((now) => turnWheel(now, event, pointer)));

  const showCursor = (x: number, y: number): void => {
    const cell = { x: clamp(x, 0, board.width - 1), y: clamp(y, 0, board.height - 1) };
    setCursor({ ...cell, shown: true });
    move((now) => reveal(now, areaOf(now.frame, grow(cellRect(cell), 1))));
    hover(cell);
  };

  const actAtCursor = (action: (cell: Point) => void): void => {
    showCursor(cursor.x, cursor.y);
    action({ x: cursor.x, y: cursor.y });
  };
  useImperativeHandle(use(BoardControlsContext), () => ({
    focus: () => element.current?.focus({ preventScroll: true }),
    zoomBy: (factor) => move((now) => zoomBy(now, factor)),
    secondaryAtCursor: () => actAtCursor((cell) => handlers.onSecondary?.(cell)),
  }));

  /** Returns whether the board used the key. Other keys may run commands. */
  const respondToKey = ({ key, repeat, shiftKey }: KeyboardEvent): boolean => {
    if (handlers.onStep) return stepKeys.down(key, repeat);
    const arrow = arrowSteps[key];
    if (arrow) {
      const next = { x: cursor.x + arrow.x, y: cursor.y + arrow.y };
      if (shiftKey) swipe({ x: cursor.x, y: cursor.y }, next);
      showCursor(next.x, next.y);
      return true;
    }
    if (!handlers.onTap || (key !== 'Enter' && key !== ' ')) return false;
    if (!repeat) actAtCursor(handlers.onTap);
    return true;
  };

  const listeners: StageInput['listeners'] = {
    onPointerDown(event) {
      const button = buttonOf(event, platform);
      if (!button) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      gestures.down(event.pointerId, pixelOf(event, event.currentTarget), button, event.pointerType !== 'mouse');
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
    onBlur() {
      stepKeys.cancel();
      setCursor({ ...cursor, shown: false });
    },
    onKeyUp({ key }) {
      if (handlers.onStep) stepKeys.up(key);
      else if (key === 'Tab') showCursor(cursor.x, cursor.y);
    },
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey || !respondToKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
  return { cursor: cursor.shown ? cursor : null, listeners };
}
