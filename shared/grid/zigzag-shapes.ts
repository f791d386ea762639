import { middleOf, UNIT_CELL, type Geometry } from './geometry.ts';
import type { Point, Rect, Size } from './grid.ts';
import { boundsOfPoints, cellRect, forEachCell, grow } from './rect.ts';

// Where rows or columns zigzag, a shape is measured in the picture, and takes the cells whose middles it covers.

export type BoxShape = 'rectangle' | 'ellipse';

/** A tolerance in cell sizes, so that rounding does not drop a cell whose middle is on a shape's edge. */
const SLACK = 0.01;

function middlePixel(geometry: Geometry, cell: Point, size: Size = UNIT_CELL): Point {
  return geometry.toPixels(middleOf(cell), size);
}

function cellsCovered(geometry: Geometry, shape: BoxShape, box: Rect): Point[] {
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const cells: Point[] = [];
  forEachCell(geometry.cellsIn(box, UNIT_CELL), (x, y) => {
    const middle = middlePixel(geometry, { x, y });
    const across = Math.abs(middle.x - centre.x) / (box.width / 2 + SLACK);
    const down = Math.abs(middle.y - centre.y) / (box.height / 2 + SLACK);
    if ((shape === 'ellipse' ? Math.hypot(across, down) : Math.max(across, down)) <= 1) cells.push({ x, y });
  });
  return cells;
}

/** The shape between the middles of two cells. With `cell`, the size of one in pixels, it is as high as it is wide. */
export function zigzagShape(geometry: Geometry, shape: BoxShape, from: Point, to: Point, cell?: Size): Point[] {
  const [start, end] = [from, to].map((each) => middlePixel(geometry, each));
  if (cell) {
    const side = Math.max(Math.abs(end.x - start.x) * cell.width, Math.abs(end.y - start.y) * cell.height);
    end.x = start.x + (end.x < start.x ? -side : side) / cell.width;
    end.y = start.y + (end.y < start.y ? -side : side) / cell.height;
  }
  const box = boundsOfPoints([start, end]);
  return cellsCovered(geometry, shape, shape === 'ellipse' ? grow(box, 0.25) : box);
}

/** A round brush. One of an even size lies around a corner of its cell. */
export function zigzagDab(geometry: Geometry, cell: Point, size: number): Point[] {
  const centre = size % 2 ? middlePixel(geometry, cell) : geometry.outlineOf(cellRect(cell), UNIT_CELL)[0];
  return cellsCovered(geometry, 'ellipse', grow({ ...centre, width: 0, height: 0 }, size / 2 - 0.25));
}

/** The cells that are at most `thickness` steps from the outside, so that neither a fill nor a unit gets through. */
export function zigzagRim(geometry: Geometry, cells: readonly Point[], thickness: number): Point[] {
  const keyOf = ({ x, y }: Point): string => `${x},${y}`;
  const inner = new Set(cells.map(keyOf));
  const rings: Point[][] = [];
  for (
    let near = cells;
    rings.length < thickness;
    near = rings[rings.length - 1].flatMap((cell) => geometry.neighboursOf(cell))
  ) {
    const ring = near.filter((cell) => geometry.neighboursOf(cell).some((next) => !inner.has(keyOf(next))));
    rings.push(ring.filter((cell) => inner.delete(keyOf(cell))));
  }
  return rings.flat();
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
