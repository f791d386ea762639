import { BOMB, COLOR_GEM, COLUMN_GEM, EMPTY, colorOf, ROW_GEM, type Piece } from '../piece.ts';

export const LINE = 3;

/** How many gems of a colour follow a cell without a break, going by `step`. */
export function runFrom(pieces: Uint8Array, cell: number, step: number, color: number): number {
  let length = 0;
  for (let next = cell + step; colorOf(pieces[next]) === color; next += step) length++;
  return length;
}

/** Whether the cell's gem is one of three or more in a row or a column. */
export function isInLine(pieces: Uint8Array, stride: number, cell: number): boolean {
  const color = colorOf(pieces[cell]);
  return (
    color !== 0 &&
    (runFrom(pieces, cell, -1, color) + runFrom(pieces, cell, 1, color) >= LINE - 1 ||
      runFrom(pieces, cell, -stride, color) + runFrom(pieces, cell, stride, color) >= LINE - 1)
  );
}

/** The special that a match earns, from its longest lines across and down. EMPTY for none. */
export function rewardFor(across: number, down: number, color: number): Piece {
  if (across >= 5 || down >= 5) return COLOR_GEM;
  if (across >= LINE && down >= LINE) return BOMB | color;
  if (across === 4) return COLUMN_GEM | color;
  return down === 4 ? ROW_GEM | color : EMPTY;
}
