import type { Point, Rect, Size } from './grid.ts';

/**
 * Where cells lie in a picture. It holds no size: `cell` is the size in pixels of the box around one cell, so one
 * geometry serves every zoom. A position is in cells and may have a fraction: 0.5, 0.5 is the middle of the first cell.
 */
export interface Geometry {
  /** As Tiled names it. */
  readonly name: string;
  toPixels(position: Point, cell: Size): Point;
  /** The whole part of the result is the cell that holds the point. */
  toCells(point: Point, cell: Size): Point;
  /** The pixels around these cells. */
  boxOf(area: Rect, cell: Size): Rect;
  /** Every cell whose own box reaches into `box`, and perhaps more. */
  cellsIn(box: Rect, cell: Size): Rect;
  /** The corners of the shape that these cells cover, clockwise. */
  outlineOf(area: Rect, cell: Size): Point[];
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
  outlineOf(area, cell) {
    const { x, y, width, height } = squareGeometry.boxOf(area, cell);
    return [
      { x, y },
      { x: x + width, y },
      { x: x + width, y: y + height },
      { x, y: y + height },
    ];
  },
  forEachBox(area, { width, height }, visit) {
    for (let y = area.y, bottom = y + area.height; y < bottom; y++) {
      for (let x = area.x, right = x + area.width; x < right; x++) visit(x, y, x * width, y * height);
    }
  },
};

const geometries: readonly Geometry[] = [squareGeometry];

export function findGeometry(name: string): Geometry | undefined {
  return geometries.find((geometry) => geometry.name === name);
}

/** The position of a cell's middle. */
export function middleOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}
