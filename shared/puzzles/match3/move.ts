import { isInside } from '../../grid/grid.ts';
import type { Cell } from '../contract.ts';
import { cellOf, indexOf, type Frame } from './engine/cells.ts';
import type { Move } from './engine/moves.ts';

/** The piece on `from` changes places with its neighbour on `to`. Two specials go off on `to`. A tap names one cell twice. */
export interface Match3Move {
  from: Cell;
  to: Cell;
}

export function moveOf(frame: Frame, { from, to }: Move): Match3Move {
  return { from: cellOf(frame, from), to: cellOf(frame, to) };
}

/** Null unless the move names one cell, or two neighbours. */
export function engineMove(frame: Frame, { from, to }: Match3Move): Move | null {
  const areNear = Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]) <= 1;
  const areCells = [from, to].every((cell) => cell.every(Number.isInteger) && isInside(frame, ...cell));
  return areNear && areCells ? { from: indexOf(frame, ...from), to: indexOf(frame, ...to) } : null;
}
