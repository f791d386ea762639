import { InputError } from '../errors.ts';
import { msg } from '../messages.ts';
import type { Point, Rect, Size } from './grid.ts';

export function boundsOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

export function cellRect({ x, y }: Point): Rect {
  return { x, y, width: 1, height: 1 };
}

/** The rectangle that has these two cells as opposite corners. */
export function spanning(a: Point, b: Point): Rect {
  return union(cellRect(a), cellRect(b));
}

export function isEmpty({ width, height }: Size): boolean {
  return width <= 0 || height <= 0;
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export function grow({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function intersect(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  const height = Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y);
  return { x, y, width, height };
}

export function union(a: Rect, b: Rect): Rect {
  if (isEmpty(a)) return b;
  if (isEmpty(b)) return a;
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  const height = Math.max(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}

export function unionOf(rects: readonly Rect[]): Rect {
  return rects.reduce(union, { x: 0, y: 0, width: 0, height: 0 });
}

export function forEachCell(rect: Rect, visit: (x: number, y: number) => void): void {
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) visit(x, y);
  }
}

/** For the library's solvers, whose areas come from other programs. */
export function requireWholeRect({ x, y, width, height }: Rect): void {
  if (![x, y, width, height].every(Number.isInteger)) {
    throw new InputError(
      msg('an area is in whole cells, not {size} at {place}', { size: `${width}×${height}`, place: `${x}, ${y}` }),
    );
  }
}

/** Rectangles that cover all of these cells, and perhaps more, but do not overlap. */
export function mergeOverlapping(areas: readonly Rect[]): Rect[] {
  const apart: Rect[] = [];
  for (let area of areas.filter((candidate) => !isEmpty(candidate))) {
    const overlapping = (): number => apart.findIndex((other) => !isEmpty(intersect(other, area)));
    for (let index = overlapping(); index >= 0; index = overlapping()) area = union(area, apart.splice(index, 1)[0]);
    apart.push(area);
  }
  return apart;
}

/** Clockwise from the top left. */
export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** The smallest rectangle around at least one point. */
export function boundsOfPoints(points: readonly Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A tolerance for floating-point error in sums that should be whole numbers. */
const SLACK = 1e-6;

export function wholePixel(position: number): number {
  return Math.floor(position + SLACK);
}

/** The whole pixels that a rectangle touches. */
export function wholePixels({ x, y, width, height }: Rect): Rect {
  const [left, top] = [wholePixel(x), wholePixel(y)];
  return { x: left, y: top, width: Math.ceil(x + width - SLACK) - left, height: Math.ceil(y + height - SLACK) - top };
}

/** The left, top, right and bottom of each rectangle in turn. One array is several times faster to search than objects. */
export function edgesOf(rects: readonly Rect[]): Float64Array {
  const edges = new Float64Array(4 * rects.length);
  rects.forEach(({ x, y, width, height }, index) => {
    edges[4 * index] = x;
    edges[4 * index + 1] = y;
    edges[4 * index + 2] = x + width;
    edges[4 * index + 3] = y + height;
  });
  return edges;
}
