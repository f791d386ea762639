import type { Localizable } from '../../../messages.ts';
import type { Problem } from '../../contract.ts';
import { problem } from '../../problem.ts';
import { cellsOf, type Frame } from '../engine/cells.ts';

/** One problem on these cells, or none if there are none. */
export function cellProblems(
  frame: Frame,
  cells: readonly number[],
  severity: Problem['severity'],
  code: string,
  message: Localizable,
): Problem[] {
  return cells.length > 0 ? [problem(severity, code, message, cellsOf(frame, cells))] : [];
}
