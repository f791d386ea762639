import { clamp } from '../../shared/clamp.ts';
import type { Geometry } from '../../shared/grid/geometry.ts';
import type { Point, Rect, Size } from '../../shared/grid/grid.ts';
import { boundsOf, grow } from '../../shared/grid/rect.ts';

/*
 * The camera of the editor's canvas and of the play stage. It looks at a flat plane; `cells.ts` puts cells on it.
 * Points and areas are in the plane's units unless they are called pixels, which are CSS pixels on the canvas.
 */

/** How far a camera may zoom and pan. */
export interface CameraLimits {
  minZoom: number;
  maxZoom: number;
  /** Free pixels around a picture that is fitted to the canvas. */
  fitMargin: number;
  /** A `free` camera only keeps an edge of the picture in sight. A `confined` one shows as much of it as it can. */
  movement: 'free' | 'confined';
}

/** What a camera looks at, and in how much room. */
export interface Frame {
  canvas: Size;
  geometry: Geometry;
  bounds: Rect;
  /** The height of a unit on screen, divided by its width. */
  aspect: number;
  /** Screen pixels to a CSS pixel. */
  pixelRatio: number;
  limits: CameraLimits;
}

export interface Camera {
  readonly frame: Frame;
  /** The pixel where the plane's 0, 0 lies. */
  readonly origin: Point;
  /** The width of a unit in pixels. */
  readonly zoom: number;
  /** The zoom before it was rounded, so that the small steps of a slow pinch add up. */
  readonly wantedZoom: number;
}

const LARGEST_FITTED_ZOOM = 96;
/** A free camera keeps this many pixels of the picture in sight. */
const KEPT_IN_SIGHT = 48;
/** A unit of fewer screen pixels than this is not rounded to whole ones. */
const SMALLEST_ROUNDED_UNIT = 6;

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The largest zoom that shows all of `area`. It may be smaller than the limits allow. */
export function fittingZoom(frame: Frame, area: Size = frame.bounds): number {
  const { canvas, aspect, limits } = frame;
  const across = (canvas.width - 2 * limits.fitMargin) / area.width;
  const down = (canvas.height - 2 * limits.fitMargin) / area.height / aspect;
  return roundZoom(frame, Math.min(across, down, LARGEST_FITTED_ZOOM), Math.floor);
}

/** A camera with `point` in the middle of the canvas, as far as its limits allow. */
export function lookAt(frame: Frame, point: Point, zoom: number): Camera {
  return place(frame, point, centreOf(boundsOf(frame.canvas)), zoom);
}

export function fit(frame: Frame): Camera {
  return lookAt(frame, centreOf(frame.bounds), fittingZoom(frame));
}

export function panBy(camera: Camera, pixels: Point): Camera {
  const { frame, origin, zoom } = camera;
  return { ...camera, origin: limitOrigin(frame, { x: origin.x + pixels.x, y: origin.y + pixels.y }, zoom) };
}

/** The point under the pixel `pivot`, by default the middle of the canvas, stays where it is. */
export function zoomTo(camera: Camera, zoom: number, pivot = centreOf(boundsOf(camera.frame.canvas))): Camera {
  return place(camera.frame, pointAtPixel(camera, pivot), pivot, zoom);
}

export function zoomBy(camera: Camera, factor: number, pivot?: Point): Camera {
  return zoomTo(camera, camera.wantedZoom * factor, pivot);
}

/** Pans no further than it takes to show `area`. Of an area that is too large, it shows the top left. */
export function reveal(camera: Camera, area: Rect): Camera {
  const seen = areaInView(camera);
  const overshoot = (start: number, length: number, from: number, room: number): number =>
    start < from ? start - from : Math.max(0, Math.min(start + length - from - room, start - from));
  const x = overshoot(area.x, area.width, seen.x, seen.width);
  const y = overshoot(area.y, area.height, seen.y, seen.height);
  const unit = unitSize(camera);
  return x || y ? panBy(camera, { x: -x * unit.width, y: -y * unit.height }) : camera;
}

/** Stays put if all of `area` is in view. Otherwise it centres on it, and zooms out if that is needed. */
export function focusOn(camera: Camera, area: Rect): Camera {
  if (reveal(camera, area) === camera) return camera;
  return lookAt(camera.frame, centreOf(area), Math.min(camera.zoom, fittingZoom(camera.frame, grow(area, 1))));
}

/** Moves by less than a pixel, so that pictures that fill neighbouring units meet without a seam. */
export function onWholePixels(camera: Camera): Camera {
  const { origin, frame } = camera;
  const round = (pixel: number): number => Math.round(pixel * frame.pixelRatio) / frame.pixelRatio;
  return { ...camera, origin: { x: round(origin.x), y: round(origin.y) } };
}

function unitSize({ zoom, frame }: Camera): Size {
  return { width: zoom, height: zoom * frame.aspect };
}

export function pointAtPixel(camera: Camera, pixel: Point): Point {
  const { width, height } = unitSize(camera);
  return { x: (pixel.x - camera.origin.x) / width, y: (pixel.y - camera.origin.y) / height };
}

export function pixelAtPoint(camera: Camera, point: Point): Point {
  const { width, height } = unitSize(camera);
  return { x: camera.origin.x + point.x * width, y: camera.origin.y + point.y * height };
}

/** The result may have fractions. */
export function areaInView(camera: Camera): Rect {
  const [{ canvas }, unit] = [camera.frame, unitSize(camera)];
  const corner = pointAtPixel(camera, { x: 0, y: 0 });
  return { ...corner, width: canvas.width / unit.width, height: canvas.height / unit.height };
}

/** The props that make a Konva layer use the plane's units. */
export function layerTransform(camera: Camera): Point & { scaleX: number; scaleY: number } {
  const { width, height } = unitSize(camera);
  return { ...camera.origin, scaleX: width, scaleY: height };
}

/** Puts a point of the plane on a pixel, within the limits. */
function place(frame: Frame, point: Point, pixel: Point, wanted: number): Camera {
  const { minZoom, maxZoom, movement } = frame.limits;
  const smallest = movement === 'confined' ? Math.max(minZoom, fittingZoom(frame)) : minZoom;
  const wantedZoom = clamp(wanted, smallest, maxZoom);
  const zoom = roundZoom(frame, wantedZoom, Math.round);
  const origin = { x: pixel.x - point.x * zoom, y: pixel.y - point.y * zoom * frame.aspect };
  return { frame, origin: limitOrigin(frame, origin, zoom), zoom, wantedZoom };
}

/** Whole screen pixels to a unit keep tiles sharp, and save scaling them on every frame. */
function roundZoom({ pixelRatio, aspect }: Frame, zoom: number, round: (pixels: number) => number): number {
  const pixels = zoom * pixelRatio;
  // A diamond is half as high as it is wide, and its height should be whole too.
  const step = aspect === 0.5 ? 2 : 1;
  return pixels < SMALLEST_ROUNDED_UNIT ? zoom : (round(pixels / step) * step) / pixelRatio;
}

function limitOrigin({ canvas, bounds, aspect, limits }: Frame, origin: Point, zoom: number): Point {
  /** Takes and returns the pixel where the picture begins. */
  const limitEdge = (edge: number, length: number, room: number): number => {
    if (limits.movement === 'free') return clamp(edge, KEPT_IN_SIGHT - length, room - KEPT_IN_SIGHT);
    return length <= room ? (room - length) / 2 : clamp(edge, room - length, 0);
  };
  const along = (pixel: number, start: number, length: number, unit: number, room: number): number =>
    limitEdge(pixel + start * unit, length * unit, room) - start * unit;
  return {
    x: along(origin.x, bounds.x, bounds.width, zoom, canvas.width),
    y: along(origin.y, bounds.y, bounds.height, zoom * aspect, canvas.height),
  };
}
