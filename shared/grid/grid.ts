import { InputError } from '../errors.ts';
import { msg } from '../messages.ts';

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

type Reading = 'length' | 'byteLength' | 'at' | 'includes' | 'indexOf' | 'join' | 'keys' | 'slice' | 'map';

/** A typed array without the ways to write to it. `slice` gives a copy that can be written. */
export type ReadonlyCells<Cells extends Uint8Array | Uint32Array = Uint8Array> = Pick<Cells, Reading> &
  Iterable<number> & {
    readonly [index: number]: number;
    subarray(begin?: number, end?: number): ReadonlyCells<Cells>;
    every(test: (value: number, index: number) => unknown): boolean;
    some(test: (value: number, index: number) => unknown): boolean;
    forEach(visit: (value: number, index: number) => void): void;
  };

export type ReadonlyGrid<Cells extends Uint8Array | Uint32Array = Uint8Array> = Readonly<Grid<ReadonlyCells<Cells>>>;

export function createGrid(width: number, height: number, fill = 0): Grid {
  return { width, height, cells: new Uint8Array(width * height).fill(fill) };
}

export function gridFromRows(rows: readonly (readonly number[])[]): Grid {
  const width = rows[0]?.length ?? 0;
  const uneven = rows.findIndex((row) => row.length !== width);
  if (uneven >= 0)
    throw new InputError(msg('its length is {length}, not {width}', { length: rows[uneven].length, width }), [
      msg('row {row}', { row: uneven }),
    ]);
  return { width, height: rows.length, cells: Uint8Array.from(rows.flat()) };
}

/** For the library's solvers, whose grids come from other programs. */
export function requireWholeGrid({ width, height, cells }: ReadonlyGrid): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 0) || cells.length !== width * height) {
    throw new InputError(
      msg('a grid of {size} cannot have a `cells` of length {length}', {
        size: `${width}×${height}`,
        length: cells.length,
      }),
    );
  }
}

/** What `read` gives for each cell, row by row. */
export function rowsOf<Value>({ width, height }: Size, read: (x: number, y: number) => Value): Value[][] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => read(x, y)));
}

export function gridToRows(grid: Grid<ArrayLike<number>>): number[][] {
  return rowsOf(grid, (x, y) => grid.cells[y * grid.width + x]);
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
