import type { Pair } from '../board.ts';

/** The moves that clear a board; `impossible` once that is proved; or `unknown` when the budget ran out first. */
export type Finding = Pair[] | 'impossible' | 'unknown';

/** Work left, in tests of a path. It counts no time, so a search ends the same way on every machine. */
export interface Budget {
  steps: number;
}
