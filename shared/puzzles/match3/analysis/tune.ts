import { finalScore } from '../engine/progress.ts';
import { MAX_AMOUNT, usualScoring, type Match3Settings } from '../settings.ts';
import type { Win } from './playout.ts';
import type { Match3Report } from './report.ts';

export interface Tuning extends Pick<Match3Settings, 'moveLimit' | 'stars'> {
  /** The bot win rate that this limit gives. */
  winRate: number;
}

/** A report that a program has stored may not have the points for a spare move. */
type Measured = Pick<Match3Report, 'byMoveLimit' | 'wins'> & Partial<Match3Report>;

const STAR_STEP = 100;

/** The move limit whose bot win rate in this report is nearest to the wanted one, with stars. Null if the bot never won. */
export function tune(
  { byMoveLimit, wins, spareMovePoints = usualScoring.spareMove }: Measured,
  wantedWinRate: number,
): Tuning | null {
  const miss = ({ winRate }: { winRate: number }): number => Math.abs(winRate - wantedWinRate);
  const nearest = byMoveLimit
    .filter(({ winRate }) => winRate > 0)
    .sort((a, b) => miss(a) - miss(b))
    .at(0);
  const stars = nearest && starsOf(wins, nearest.moves, spareMovePoints);
  return stars ? { moveLimit: nearest.moves, stars, winRate: nearest.winRate } : null;
}

/** Scores such that every win within the limit earns one star, half earn two and a fifth earn three. Null without a win. */
export function starsOf(wins: readonly Win[], moveLimit: number, spareMove: number): Match3Settings['stars'] | null {
  const scores = wins
    .filter(({ moves }) => moves <= moveLimit)
    .map(({ moves, score }) => finalScore(score, moveLimit - moves, { spareMove }))
    .sort((a, b) => a - b);
  const scoreAt = (share: number): number =>
    Math.min(MAX_AMOUNT, Math.floor(scores[Math.floor(scores.length * share)] / STAR_STEP) * STAR_STEP);
  return scores.length > 0 ? [scoreAt(0), scoreAt(0.5), scoreAt(0.8)] : null;
}
