import { clamp } from '../../../clamp.ts';
import type { ColorName } from '../colors.ts';
import { MAX_AMOUNT, type Goal } from '../settings.ts';

/** First guesses of what a bot collects of one colour, and scores, in a move. Trial games correct them. */
const GEMS_PER_MOVE = 2.4;
const POINTS_PER_MOVE = 450;

/** As a designer would write it: 7, 35, 120, 12,500. */
export function roundAmount(amount: number): number {
  const step =
    amount < 12 ? 1 : amount < 100 ? 5 : amount < 1000 ? 10 : 5 * 10 ** Math.max(2, Math.floor(Math.log10(amount)) - 2);
  return clamp(Math.round(amount / step) * step, 1, MAX_AMOUNT);
}

export function collectGoals(colors: readonly ColorName[], moves: number): Goal[] {
  const amount = roundAmount((moves * GEMS_PER_MOVE) / colors.length ** 0.3);
  return colors.map((color) => ({ type: 'collect', color, amount }));
}

export function scoreGoal(moves: number): Goal {
  return { type: 'score', amount: roundAmount(moves * POINTS_PER_MOVE) };
}

export function hasAmount(goal: Goal): goal is Extract<Goal, { amount: unknown }> & { amount: number } {
  return 'amount' in goal && goal.amount !== 'all';
}
