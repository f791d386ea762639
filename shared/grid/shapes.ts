import { middleOf, UNIT_CELL, type Geometry } from './geometry.ts';
import type { Point, Rect } from './grid.ts';
import { grow, isEmpty } from './rect.ts';

/** From `from` to `to` inclusive, each cell touching the last by a side or a corner. */
export function lineCells(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = steps === 0 ? 0 : step / steps;
    return { x: from.x + Math.round((to.x - from.x) * share), y: from.y + Math.round((to.y - from.y) * share) };
  });
}

/** From `from` to `to` inclusive, each cell sharing a side with the last, as close as possible to a straight line. */
export function lineThroughSides(geometry: Geometry, from: Point, to: Point): Point[] {
  const pointOf = (cell: Point): Point => geometry.toPixels(middleOf(cell), UNIT_CELL);
  const [start, end] = [pointOf(from), pointOf(to)];
  const measure = (cell: Point): { cell: Point; toGo: number; astray: number } => {
    const { x, y } = pointOf(cell);
    const astray = Math.abs((x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x));
    return { cell, toGo: Math.hypot(end.x - x, end.y - y), astray };
  };
  const after = (cell: Point): Point | undefined =>
    geometry
      .neighboursOf(cell)
      .map(measure)
      .filter(({ toGo }) => toGo < measure(cell).toGo)
      .sort((a, b) => a.astray - b.astray)
      .at(0)?.cell;
  const cells = [from];
  for (let next = after(from); next; next = after(next)) cells.push(next);
  return cells;
}

/** Small brushes are square, which suits boards; from this size they are round, which suits maps. */
const ROUND_FROM = 4;

export function dab({ x, y }: Point, size: number): Rect[] {
  const offset = Math.floor((size - 1) / 2);
  const bounds = { x: x - offset, y: y - offset, width: size, height: size };
  return size < ROUND_FROM ? [bounds] : ellipse(bounds);
}

/** The filled ellipse that touches all four sides of `bounds`, as one span per row. */
export function ellipse(bounds: Rect): Rect[] {
  const { x, y, width, height } = bounds;
  return Array.from({ length: height }, (_, row) => {
    // The middle rows get the full width, so that the shape touches its bounds whether its height is odd or even.
    const fromEquator = Math.abs(2 * row + 1 - height) <= 1 ? 0 : (2 * row + 1 - height) / height;
    const margin = (width / 2) * (1 - Math.sqrt(1 - fromEquator ** 2));
    const inset = Math.min(Math.round(margin + 0.15), Math.floor((width - 1) / 2));
    return { x: x + inset, y: y + row, width: width - 2 * inset, height: 1 };
  });
}

export function rectangle(bounds: Rect): Rect[] {
  return Array.from({ length: bounds.height }, (_, row) => ({ ...bounds, y: bounds.y + row, height: 1 }));
}

/** The rim of a shape that has one span per row. Its cells join by their sides, so that a fill cannot leak out. */
export function outline(shape: (bounds: Rect) => Rect[], bounds: Rect, thickness: number): Rect[] {
  const rows = shape(bounds);
  return rows.flatMap((row, index) => {
    const above = rows[index - thickness] as Rect | undefined;
    const below = rows[index + thickness] as Rect | undefined;
    if (!above || !below) return [row];
    const hole = grow(above.width < below.width ? above : below, -thickness);
    if (isEmpty({ width: hole.width, height: 1 })) return [row];
    const side = hole.x - row.x;
    return [
      { ...row, width: side },
      { ...row, x: hole.x + hole.width, width: side },
    ];
  });
}

/** The nearest corner of a square. */
export function squared(from: Point, to: Point): Point {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return { x: from.x + (to.x < from.x ? -side : side), y: from.y + (to.y < from.y ? -side : side) };
}

/** The nearest point on a horizontal, vertical or diagonal line. */
export function straightened(from: Point, to: Point): Point {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  if (across > 2 * down) return { x: to.x, y: from.y };
  return down > 2 * across ? { x: from.x, y: to.y } : squared(from, to);
}
