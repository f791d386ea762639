import type { Observation } from '../../puzzles/player-fit.ts';
import { standardError } from '../targets/standing.ts';

export interface Surprise {
  uid: string;
  /** The share of players' attempts that were wins, and what the fit of the other levels expected. */
  rate: number;
  expected: number;
}

/** A smaller gap would not change a design, however many attempts show it. */
const LEAST_GAP = 0.05;
/** In standard errors, so that a few unlucky attempts do not mark a level. */
const SURE = 2;

/** The levels that players won clearly less often than expected, with the widest gap first. */
export function harderThanExpected(observations: readonly Observation[]): Surprise[] {
  return observations
    .flatMap(({ uid, wins, attempts, leftOut: expected }) => {
      if (expected === undefined) return [];
      const rate = wins / attempts;
      const chance = SURE * standardError({ difficulty: 1 - expected, games: attempts });
      return expected - rate > Math.max(LEAST_GAP, chance) ? [{ uid, rate, expected }] : [];
    })
    .sort((a, b) => b.expected - b.rate - (a.expected - a.rate));
}
