import { colorOf } from '../piece.ts';

export const LINE = 3;

/** How many gems of a colour follow a cell without a break, going by `step`. */
export function runFrom(pieces: Int32Array, cell: number, step: number, color: number): number {
  let length = 0;
  for (let next = cell + step; colorOf(pieces[next]) === color; next += step) length++;
  return length;
}

/** Whether the cell's gem is one of three or more in a row or a column. */
export function isInLine(pieces: Int32Array, stride: number, cell: number): boolean {
  const color = colorOf(pieces[cell]);
  return (
    color !== 0 &&
    (runFrom(pieces, cell, -1, color) + runFrom(pieces, cell, 1, color) >= LINE - 1 ||
      runFrom(pieces, cell, -stride, color) + runFrom(pieces, cell, stride, color) >= LINE - 1)
  );
}
