import { useEffect, useEffectEvent, useLayoutEffect, useReducer, useRef, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import type { Point, Size } from '../../../shared/grid/grid.ts';
import { useSize } from '../../ui/use-size.ts';

/** Whole multiples keep pixel art even. */
const ZOOMS = [1 / 32, 1 / 16, 1 / 8, 1 / 6, 1 / 4, 1 / 3, 1 / 2, 1, 2, 3, 4, 5, 6, 8, 12, 16];
/** A wheel's notch is more than this, and a touchpad gets there in many small moves. */
const WHEEL_STEP = 40;

/** In CSS pixels for each pixel of the image, so that the multiples are whole on the screen. */
export function wholeScales(): number[] {
  return ZOOMS.map((zoom) => zoom / devicePixelRatio);
}

/** How a sheet was last shown, for when it is shown again. */
export class SheetMemory {
  scale?: number;
  scroll: Point = { x: 0, y: 0 };

  keep(fields: Partial<Pick<SheetMemory, 'scale' | 'scroll'>>): void {
    Object.assign(this, fields);
  }
}

export interface SheetZoom {
  /** For the element that gives the sheet its room. Its only child scrolls, and contains the sheet. */
  frame: RefObject<HTMLDivElement | null>;
  /** The frame's size. It is empty until it has been measured. */
  room: Size;
  scale: number;
  /** Undefined at the end of the range. */
  zoomIn?: () => void;
  zoomOut?: () => void;
}

/** The scale of a sheet, which Ctrl+wheel changes about the pointer. Until then it is `fit` to the room. */
export function useSheetZoom(fit: (room: Size) => number, memory: SheetMemory, most = Infinity): SheetZoom {
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame);
  const fitted = fit(room);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const scale = memory.scale ?? fitted;
  const scales = [...wholeScales().filter((whole) => whole >= fitted / 4 && whole <= most), fitted].sort(
    (a, b) => a - b,
  );

  const zoomTo = (next: number | undefined, pointer?: Point): void => {
    const scroller = frame.current?.firstElementChild;
    const sheet = scroller?.firstElementChild;
    if (!scroller || !sheet || next === undefined) return;
    const view = scroller.getBoundingClientRect();
    const { x, y } = pointer ?? { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    const before = sheet.getBoundingClientRect();
    memory.keep({ scale: next === fitted ? undefined : next });
    flushSync(redraw);
    const after = sheet.getBoundingClientRect();
    scroller.scrollBy(after.x + ((x - before.x) * next) / scale - x, after.y + ((y - before.y) * next) / scale - y);
  };
  const larger = scales.find((other) => other > scale);
  const smaller = scales.findLast((other) => other < scale);

  const isMeasured = room.width > 0;
  useLayoutEffect(() => {
    const scroller = frame.current?.firstElementChild;
    if (!scroller || !isMeasured) return;
    scroller.scrollTo(memory.scroll.x, memory.scroll.y);
    const keep = (): void => memory.keep({ scroll: { x: scroller.scrollLeft, y: scroller.scrollTop } });
    scroller.addEventListener('scroll', keep);
    return () => scroller.removeEventListener('scroll', keep);
  }, [memory, isMeasured]);

  const turned = useRef(0);
  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    turned.current += event.deltaY;
    if (Math.abs(turned.current) < WHEEL_STEP) return;
    zoomTo(turned.current < 0 ? larger : smaller, { x: event.clientX, y: event.clientY });
    turned.current = 0;
  });
  useEffect(() => {
    const element = frame.current;
    const listener = (event: WheelEvent): void => onWheel(event);
    // React's own listener is passive, so it could not stop the scrolling.
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, []);

  return {
    frame,
    room,
    scale,
    zoomIn: larger === undefined ? undefined : () => zoomTo(larger),
    zoomOut: smaller === undefined ? undefined : () => zoomTo(smaller),
  };
}
