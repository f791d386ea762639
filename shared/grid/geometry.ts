import type { Point, Rect, Size } from './grid.ts';
import { cornersOf } from './rect.ts';

/**
 * Where cells lie in a picture. It holds no size: `cell` is the size in pixels of the box around one cell, so one
 * geometry serves every zoom. A position is in cells and may have a fraction: 0.5, 0.5 is the middle of the first cell.
 */
export interface Geometry {
  /** As Tiled names it. */
  readonly name: string;
  toPixels(position: Point, cell: Size): Point;
  /** The result, rounded down, is the cell that holds the point. */
  toCells(point: Point, cell: Size): Point;
  /** The pixels around these cells. */
  boxOf(area: Rect, cell: Size): Rect;
  /** Every cell whose own box reaches into `box`, and perhaps more. */
  cellsIn(box: Rect, cell: Size): Rect;
  /** The corners of the shape that these cells cover, clockwise. */
  outlineOf(area: Rect, cell: Size): Point[];
  /** The cells that share a side with this one. */
  neighboursOf(cell: Point): Point[];
  /** Visits cells in drawing order, from the back to the front, with the top left of each one's box. */
  forEachBox(area: Rect, cell: Size, visit: (x: number, y: number, left: number, top: number) => void): void;
}

/** For measuring in cell widths and cell heights instead of pixels. */
export const UNIT_CELL: Size = { width: 1, height: 1 };

/** Rows and columns of rectangles. */
export const squareGeometry: Geometry = {
  name: 'orthogonal',
  toPixels: ({ x, y }, cell) => ({ x: x * cell.width, y: y * cell.height }),
  toCells: ({ x, y }, cell) => ({ x: x / cell.width, y: y / cell.height }),
  boxOf: ({ x, y, width, height }, cell) => ({
    x: x * cell.width,
    y: y * cell.height,
    width: width * cell.width,
    height: height * cell.height,
  }),
  cellsIn(box, cell) {
    const x = Math.floor(box.x / cell.width);
    const y = Math.floor(box.y / cell.height);
    const right = Math.ceil((box.x + box.width) / cell.width);
    const bottom = Math.ceil((box.y + box.height) / cell.height);
    return { x, y, width: right - x, height: bottom - y };
  },
  outlineOf: (area, cell) => cornersOf(squareGeometry.boxOf(area, cell)),
  neighboursOf: sideNeighbours,
  forEachBox(area, { width, height }, visit) {
    for (let y = area.y, bottom = y + area.height; y < bottom; y++) {
      for (let x = area.x, right = x + area.width; x < right; x++) visit(x, y, x * width, y * height);
    }
  },
};

/** Tiled's names for the order in which overlapping tiles are drawn: along each row, and then from row to row. */
export type RenderOrder = 'right-down' | 'right-up' | 'left-down' | 'left-up';

export const squareGeometries: Readonly<Record<RenderOrder, Geometry>> = {
  'right-down': squareGeometry,
  'right-up': drawnInOrder(1, -1),
  'left-down': drawnInOrder(-1, 1),
  'left-up': drawnInOrder(-1, -1),
};

function drawnInOrder(stepX: number, stepY: number): Geometry {
  return {
    ...squareGeometry,
    forEachBox(area, { width, height }, visit) {
      const firstX = stepX > 0 ? area.x : area.x + area.width - 1;
      const firstY = stepY > 0 ? area.y : area.y + area.height - 1;
      for (let row = 0, y = firstY; row < area.height; row++, y += stepY) {
        for (let column = 0, x = firstX; column < area.width; column++, x += stepX) visit(x, y, x * width, y * height);
      }
    },
  };
}

export function sideNeighbours({ x, y }: Point): Point[] {
  return [
    { x, y: y - 1 },
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
  ];
}

/** The position of a cell's middle. */
export function middleOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}
