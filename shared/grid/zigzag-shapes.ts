import { memoize } from '../memoize.ts';
import { NO_CELLS, shrunk, spansOfCombs, type Comb, type Combs } from './combs.ts';
import { middleOf, UNIT_CELL, type Geometry } from './geometry.ts';
import type { Point, Rect, Size } from './grid.ts';
import { boundsOfPoints, cellRect, grow } from './rect.ts';

// Where rows or columns zigzag, a shape is measured in the picture, and takes the cells whose middles it covers.

export type BoxShape = 'rectangle' | 'ellipse';

/** A tolerance in cell sizes, so that rounding does not drop a cell whose middle is on a shape's edge. */
const SLACK = 0.01;

function middlePixel(geometry: Geometry, cell: Point, size: Size = UNIT_CELL): Point {
  return geometry.toPixels(middleOf(cell), size);
}

function cellsCovered(geometry: Geometry, shape: BoxShape, box: Rect): Combs {
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const pitch = middlePixel(geometry, { x: 2, y: 0 }).x - middlePixel(geometry, { x: 0, y: 0 }).x;
  const combAt = (parity: number, y: number): Comb => {
    const middle = middlePixel(geometry, { x: parity, y });
    const down = Math.abs(middle.y - centre.y) / (box.height / 2 + SLACK);
    if (down > 1) return NO_CELLS;
    const reach = (box.width / 2 + SLACK) * (shape === 'ellipse' ? Math.sqrt(1 - down ** 2) : 1);
    return {
      first: parity + 2 * Math.ceil((centre.x - reach - middle.x) / pitch),
      last: parity + 2 * Math.floor((centre.x + reach - middle.x) / pitch),
    };
  };
  const { y: top, height } = geometry.cellsIn(box, UNIT_CELL);
  return { top, rows: Array.from({ length: height }, (_, row) => [combAt(0, top + row), combAt(1, top + row)]) };
}

interface ZigzagOptions {
  shape: BoxShape;
  /** With the size of a cell in pixels, the shape is as high as it is wide. */
  cell?: Size;
  /** Only the cells that are at most this many steps from the outside. Neither a fill nor a unit gets through them. */
  rim?: number;
}

/** The shape between the middles of two cells, as one-row spans. */
export function zigzagShape(geometry: Geometry, from: Point, to: Point, { shape, cell, rim }: ZigzagOptions): Rect[] {
  const [start, end] = [from, to].map((each) => middlePixel(geometry, each));
  if (cell) {
    const side = Math.max(Math.abs(end.x - start.x) * cell.width, Math.abs(end.y - start.y) * cell.height);
    end.x = start.x + (end.x < start.x ? -side : side) / cell.width;
    end.y = start.y + (end.y < start.y ? -side : side) / cell.height;
  }
  const box = boundsOfPoints([start, end]);
  const filled = cellsCovered(geometry, shape, shape === 'ellipse' ? grow(box, 0.25) : box);
  if (!rim) return spansOfCombs(filled);
  let hole = filled;
  for (let ring = 0; ring < rim; ring++) hole = shrunk(geometry, hole);
  return spansOfCombs(filled, hole);
}

/** A long line has thousands of dabs, and the grid repeats after two cells. */
const dabsNearOrigin = memoize<Geometry, Map<string, Rect[]>>(() => new Map());

/** A round brush. One of an even size lies around a corner of its cell. */
export function zigzagDab(geometry: Geometry, { x, y }: Point, size: number): Rect[] {
  const cell = { x: x & 1, y: y & 1 };
  const [known, key] = [dabsNearOrigin(geometry), `${cell.x} ${cell.y} ${size}`];
  let spans = known.get(key);
  if (!spans) {
    const centre = size % 2 ? middlePixel(geometry, cell) : geometry.outlineOf(cellRect(cell), UNIT_CELL)[0];
    spans = spansOfCombs(cellsCovered(geometry, 'ellipse', grow({ ...centre, width: 0, height: 0 }, size / 2 - 0.25)));
    known.set(key, spans);
  }
  return spans.map((span) => ({ x: span.x + x - cell.x, y: span.y + y - cell.y, width: span.width, height: 1 }));
}

/** The cell nearest to `to` on a straight run of neighbours from `from`. */
export function zigzagStraightened(geometry: Geometry, from: Point, to: Point): Point {
  const [start, end] = [from, to].map((cell) => middlePixel(geometry, cell));
  const ends = geometry.neighboursOf(from).map((neighbour) => {
    const next = middlePixel(geometry, neighbour);
    const [across, down] = [next.x - start.x, next.y - start.y];
    const steps = Math.round(((end.x - start.x) * across + (end.y - start.y) * down) / (across ** 2 + down ** 2));
    return { x: start.x + steps * across, y: start.y + steps * down };
  });
  const missOf = ({ x, y }: Point): number => Math.hypot(x - end.x, y - end.y);
  const { x, y } = geometry.toCells(
    ends.reduce((best, each) => (missOf(each) < missOf(best) ? each : best)),
    UNIT_CELL,
  );
  return { x: Math.floor(x), y: Math.floor(y) };
}
