export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

/** Row-major, top row first. */
export interface Grid<Cells = Uint8Array> extends Size {
  cells: Cells;
}

export function createGrid(width: number, height: number, fill = 0): Grid {
  return { width, height, cells: new Uint8Array(width * height).fill(fill) };
}

export function gridFromRows(rows: readonly (readonly number[])[]): Grid {
  return { width: rows[0]?.length ?? 0, height: rows.length, cells: Uint8Array.from(rows.flat()) };
}

export function gridToRows({ width, height, cells }: Grid<ArrayLike<number>>): number[][] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cells[y * width + x]));
}

export function isInside(size: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

export function cellAt(grid: Grid<ArrayLike<number>>, x: number, y: number, outside = 0): number {
  return isInside(grid, x, y) ? grid.cells[y * grid.width + x] : outside;
}

export function pointAt({ width }: Size, index: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}
