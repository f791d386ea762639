import type { Pair } from '../board.ts';

/** The moves that clear a board; `impossible` once that is proved; or `unknown` when the budget ran out first. */
export type Finding = Pair[] | 'impossible' | 'unknown';

/** The work left, counted in path tests. Time is not counted, so a search ends the same way on every machine. */
export interface Budget {
  steps: number;
}
