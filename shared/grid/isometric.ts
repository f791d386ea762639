import { sideNeighbours, type Geometry } from './geometry.ts';
import type { Point, Rect, Size } from './grid.ts';
import { boundsOfPoints, cornersOf } from './rect.ts';

function toPixels({ x, y }: Point, { width, height }: Size): Point {
  return { x: ((x - y) * width) / 2, y: ((x + y) * height) / 2 };
}

function toCells({ x, y }: Point, { width, height }: Size): Point {
  return { x: y / height + x / width, y: y / height - x / width };
}

function outlineOf(area: Rect, cell: Size): Point[] {
  return cornersOf(area).map((corner) => toPixels(corner, cell));
}

/** Diamonds, with x running down to the right and y down to the left. The top corner of cell 0, 0 is at pixel 0, 0. */
export const isometricGeometry: Geometry = {
  name: 'isometric',
  toPixels,
  toCells,
  outlineOf,
  boxOf: (area, cell) => boundsOfPoints(outlineOf(area, cell)),
  neighboursOf: sideNeighbours,
  cellsIn(box, cell) {
    const { x, y, width, height } = boundsOfPoints(cornersOf(box).map((corner) => toCells(corner, cell)));
    // A cell's box sticks out of its diamond by half a cell.
    const [left, top] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
    return { x: left, y: top, width: Math.ceil(x + width + 0.5) - left, height: Math.ceil(y + height + 0.5) - top };
  },
  forEachBox(area, { width, height }, visit) {
    const [right, bottom] = [area.x + area.width - 1, area.y + area.height - 1];
    // The cells of one line across the picture have the same x + y.
    for (let sum = area.x + area.y; sum <= right + bottom; sum++) {
      const last = Math.min(right, sum - area.y);
      for (let x = Math.max(area.x, sum - bottom); x <= last; x++) {
        visit(x, sum - x, ((2 * x - sum - 1) * width) / 2, (sum * height) / 2);
      }
    }
  },
};
