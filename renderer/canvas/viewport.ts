import type { Point, Rect, Size } from '../../shared/grid/grid.ts';
import { storeHook } from '../session/context.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { Store } from '../state/store.ts';

/** Where cell 0, 0 lies on the canvas and how wide a cell is, in CSS pixels. */
export interface Viewport extends Point {
  zoom: number;
  /** The zoom before it was rounded to whole pixels, so that a slow pinch adds up. */
  wanted: number;
}

/** What the canvas shows, and in how much room. */
export interface Frame {
  levelId: string;
  canvas: Size;
  bounds: Rect;
  /** A cell in the art's own pixels. */
  cell: Size;
}

interface ViewState {
  frame: Frame;
  /** A level without one is fitted to the canvas. */
  views: ReadonlyMap<string, Viewport | undefined>;
}

const MIN_ZOOM = 1 / 16;
const MAX_ZOOM = 256;
const MAX_FITTED_ZOOM = 96;
const FIT_MARGIN = 12;
/** This much of the level always stays in sight. */
const KEPT_IN_VIEW = 48;

const unit = { x: 0, y: 0, width: 1, height: 1 };

export const viewOf = perSession((session) => {
  const view = new Store<ViewState>({
    frame: { levelId: '', canvas: unit, bounds: unit, cell: unit },
    views: new Map(),
  });
  session.onPackReplaced(() => view.set({ views: new Map() }));
  return view;
});

export const useView = storeHook(viewOf);

export function aspectOf({ cell }: Frame): number {
  return cell.height / cell.width;
}

export function viewportOf({ frame, views }: ViewState): Viewport {
  return views.get(frame.levelId) ?? fitted(frame);
}

export function fitted(frame: Frame): Viewport {
  const { canvas, bounds } = frame;
  const across = (canvas.width - 2 * FIT_MARGIN) / bounds.width;
  const down = (canvas.height - 2 * FIT_MARGIN) / bounds.height / aspectOf(frame);
  const zoom = snapped(Math.max(MIN_ZOOM, Math.min(across, down, MAX_FITTED_ZOOM)), Math.floor);
  return centred(frame, zoom, middleOf(bounds));
}

export function cellAtPixel(session: EditorSession, { x, y }: Point): Point {
  const view = viewportOf(viewOf(session).state);
  return { x: (x - view.x) / view.zoom, y: (y - view.y) / view.zoom / aspectOf(viewOf(session).state.frame) };
}

/** The part of the level on screen, with fractions. */
export function cellsInView(frame: Frame, { x, y, zoom }: Viewport): Rect {
  const cellHeight = zoom * aspectOf(frame);
  return {
    x: -x / zoom,
    y: -y / cellHeight,
    width: frame.canvas.width / zoom,
    height: frame.canvas.height / cellHeight,
  };
}

export function fitView(session: EditorSession): void {
  setViewport(session, undefined);
}

export function panBy(session: EditorSession, x: number, y: number): void {
  const view = viewportOf(viewOf(session).state);
  setViewport(session, { ...view, x: view.x + x, y: view.y + y });
}

/** The cell under `pivot`, the middle of the canvas by default, stays where it is. */
export function zoomTo(session: EditorSession, wanted: number, pivot?: Point): void {
  const view = viewportOf(viewOf(session).state);
  const { x, y } = pivot ?? middleOf({ x: 0, y: 0, ...viewOf(session).state.frame.canvas });
  const clamped = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, wanted));
  const zoom = snapped(clamped, Math.round);
  const growth = zoom / view.zoom;
  setViewport(session, { x: x - (x - view.x) * growth, y: y - (y - view.y) * growth, zoom, wanted: clamped });
}

export function zoomBy(session: EditorSession, factor: number, pivot?: Point): void {
  zoomTo(session, viewportOf(viewOf(session).state).wanted * factor, pivot);
}

export function centreOn(session: EditorSession, cell: Point, zoom = viewportOf(viewOf(session).state).zoom): void {
  setViewport(session, centred(viewOf(session).state.frame, zoom, cell));
}

/** Pans no further than it takes to show these cells. */
export function bringIntoView(session: EditorSession, area: Rect): void {
  const { frame } = viewOf(session).state;
  const view = viewportOf(viewOf(session).state);
  const seen = cellsInView(frame, view);
  const overshoot = (start: number, length: number, from: number, room: number): number =>
    start < from ? start - from : Math.max(0, Math.min(start + length - from - room, start - from));
  const x = overshoot(area.x, area.width, seen.x, seen.width);
  const y = overshoot(area.y, area.height, seen.y, seen.height);
  if (x || y) panBy(session, -x * view.zoom, -y * view.zoom * aspectOf(frame));
}

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function centred(frame: Frame, zoom: number, { x, y }: Point): Viewport {
  return {
    x: frame.canvas.width / 2 - x * zoom,
    y: frame.canvas.height / 2 - y * zoom * aspectOf(frame),
    zoom,
    wanted: zoom,
  };
}

/** Whole screen pixels to a cell keep tiles crisp and spare a rescale on every frame. */
function snapped(zoom: number, round: (pixels: number) => number): number {
  const pixels = zoom * devicePixelRatio;
  return pixels < 6 ? zoom : round(pixels) / devicePixelRatio;
}

function setViewport(session: EditorSession, view: Viewport | undefined): void {
  const { frame, views } = viewOf(session).state;
  viewOf(session).set({ views: new Map(views).set(frame.levelId, view && keptInView(frame, view)) });
}

function keptInView(frame: Frame, view: Viewport): Viewport {
  const { bounds, canvas } = frame;
  const clamp = (origin: number, start: number, length: number, cell: number, room: number): number =>
    Math.max(KEPT_IN_VIEW - (start + length) * cell, Math.min(room - KEPT_IN_VIEW - start * cell, origin));
  const x = clamp(view.x, bounds.x, bounds.width, view.zoom, canvas.width);
  return { ...view, x, y: clamp(view.y, bounds.y, bounds.height, view.zoom * aspectOf(frame), canvas.height) };
}
