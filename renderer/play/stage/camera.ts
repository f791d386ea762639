import type { Point, Rect, Size } from '../../../shared/grid/grid.ts';
import { grow } from '../../../shared/grid/rect.ts';

/** The board point at the middle of the stage, in cells, and the CSS pixels to a cell. */
export interface Camera extends Point {
  zoom: number;
}

/** Where the board lies on the stage. */
export interface StageView {
  /** The top left corner of cell 0, 0, in CSS pixels. */
  origin: Point;
  zoom: number;
  /** The cells on screen. */
  visible: Rect;
}

const LARGEST_FIT = 96;
const MAX_ZOOM = 160;
/** Zooming out stops here on boards that still do not fit, since a view may draw every visible cell. */
const MIN_ZOOM = 6;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function fittingZoom(bounds: Size, stage: Size): number {
  return clamp(Math.floor(Math.min(stage.width / bounds.width, stage.height / bounds.height)), 1, LARGEST_FIT);
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Centres a board that fits, and keeps the stage covered by one that does not. */
export function confine(camera: Camera, bounds: Rect, stage: Size): Camera {
  const fit = fittingZoom(bounds, stage);
  const zoom = clamp(camera.zoom, Math.max(fit, MIN_ZOOM), MAX_ZOOM);
  const middle = centreOf(bounds);
  const slackX = Math.max(0, bounds.width - stage.width / zoom) / 2;
  const slackY = Math.max(0, bounds.height - stage.height / zoom) / 2;
  return {
    x: clamp(camera.x, middle.x - slackX, middle.x + slackX),
    y: clamp(camera.y, middle.y - slackY, middle.y + slackY),
    zoom,
  };
}

export function pan(camera: Camera, pixels: Point): Camera {
  return { ...camera, x: camera.x - pixels.x / camera.zoom, y: camera.y - pixels.y / camera.zoom };
}

/** Zooms about a pixel of the stage, which stays over the same point of the board. */
export function zoomAt(camera: Camera, factor: number, pixel: Point, stage: Size): Camera {
  const offset = { x: pixel.x - stage.width / 2, y: pixel.y - stage.height / 2 };
  const atPixel = pan(camera, { x: -offset.x, y: -offset.y });
  return pan({ ...atPixel, zoom: clamp(camera.zoom * factor, MIN_ZOOM, MAX_ZOOM) }, offset);
}

/** Moves as little as it takes to show a cell and its neighbours. */
export function reveal(camera: Camera, cell: Point, stage: Size): Camera {
  const along = (middle: number, target: number, pixels: number): number => {
    const reach = Math.max(0, pixels / camera.zoom / 2 - 1.5);
    return clamp(middle, target + 0.5 - reach, target + 0.5 + reach);
  };
  return { ...camera, x: along(camera.x, cell.x, stage.width), y: along(camera.y, cell.y, stage.height) };
}

/** Stays put if all of `area` is on the stage. Otherwise it centres on it, from further away if that is needed. */
export function bringIntoView(camera: Camera, area: Rect, stage: Size): Camera {
  const middle = centreOf(area);
  const isShown =
    (2 * Math.abs(middle.x - camera.x) + area.width) * camera.zoom <= stage.width &&
    (2 * Math.abs(middle.y - camera.y) + area.height) * camera.zoom <= stage.height;
  return isShown ? camera : { ...middle, zoom: Math.min(camera.zoom, fittingZoom(grow(area, 1), stage)) };
}

/** Cells start on whole pixels, so that neighbouring pictures meet without a seam. */
export function viewOf(camera: Camera, stage: Size): StageView {
  const zoom = Math.round(camera.zoom);
  const origin = {
    x: Math.round(stage.width / 2 - camera.x * zoom),
    y: Math.round(stage.height / 2 - camera.y * zoom),
  };
  const corner = cellUnder({ origin, zoom }, { x: 0, y: 0 });
  const span = { width: Math.ceil(stage.width / zoom) + 1, height: Math.ceil(stage.height / zoom) + 1 };
  return { origin, zoom, visible: { ...corner, ...span } };
}

export function cellUnder({ origin, zoom }: Omit<StageView, 'visible'>, pixel: Point): Point {
  return { x: Math.floor((pixel.x - origin.x) / zoom), y: Math.floor((pixel.y - origin.y) / zoom) };
}
