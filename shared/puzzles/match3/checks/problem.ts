import type { Problem } from '../../contract.ts';
import { cellsOf, type Frame } from '../engine/cells.ts';

const MOST_CELLS = 500;

export function levelProblem(severity: Problem['severity'], code: string, message: string): Problem {
  return { severity, code, message, cells: [] };
}

/** One problem on these cells, or none if there are none. */
export function cellProblems(
  frame: Frame,
  cells: readonly number[],
  severity: Problem['severity'],
  code: string,
  message: string,
): Problem[] {
  return cells.length > 0 ? [{ severity, code, message, cells: cellsOf(frame, cells.slice(0, MOST_CELLS)) }] : [];
}
