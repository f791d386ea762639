import type { Localizable } from '../messages.ts';
import type { Cell, Problem } from './contract.ts';

/** More would slow the editor and tell the designer nothing new. */
export const MOST_CELLS_LISTED = 500;

export function problem(
  severity: Problem['severity'],
  code: string,
  message: Localizable,
  cells: readonly Cell[] = [],
): Problem {
  return { severity, code, message, cells: cells.slice(0, MOST_CELLS_LISTED) };
}

export function error(code: string, message: Localizable, cells?: readonly Cell[]): Problem {
  return problem('error', code, message, cells);
}

export function warning(code: string, message: Localizable, cells?: readonly Cell[]): Problem {
  return problem('warning', code, message, cells);
}
