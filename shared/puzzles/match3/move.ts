import { isInside } from '../../grid/grid.ts';
import type { Cell } from '../contract.ts';
import { cellOf, indexOf, type Frame } from './engine/cells.ts';
import type { Swap } from './engine/swaps.ts';

/** The piece on `from` changes places with its neighbour on `to`. Two specials go off on `to`. */
export interface Match3Move {
  from: Cell;
  to: Cell;
}

export function moveOf(frame: Frame, { from, to }: Swap): Match3Move {
  return { from: cellOf(frame, from), to: cellOf(frame, to) };
}

/** Null unless the move names two neighbouring cells. */
export function swapOf(frame: Frame, { from, to }: Match3Move): Swap | null {
  const areNeighbours = Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]) === 1;
  const areCells = [from, to].every((cell) => cell.every(Number.isInteger) && isInside(frame, ...cell));
  return areNeighbours && areCells ? { from: indexOf(frame, ...from), to: indexOf(frame, ...to) } : null;
}
