import { Random } from '../../../random.ts';
import { tilesOf, type Board } from '../board.ts';
import { playAtRandom } from '../random-play.ts';
import type { Finding } from './search.ts';
import { SlidingSearch } from './sliding.ts';
import { StillSearch } from './still.ts';

/** Budgets, in tests of a path. */
export const solverSteps = { quick: 2_000_000, full: 50_000_000 } as const;

/** The first run's share of the budget, for each tile. */
const FIRST_RUN_STEPS = 500;
const RUN_GROWTH = 1.15;

/**
 * Finds how to clear a board at rest without a shuffle, or proves that it cannot be done. A search that takes one
 * wrong turn early can stay lost for long, so it starts again with a larger share of the budget each time.
 */
export function solve(board: Board, steps: number = solverSteps.full): Finding {
  const random = Random.seeded(0);
  // Large boards with many of each picture are easy to clear and slow to search.
  const lucky = playAtRandom(board, random);
  if (lucky) return lucky;

  const budget = { steps: 0 };
  const search = new (board.lanes.size > 0 ? SlidingSearch : StillSearch)(board, random, budget);
  for (let left = steps, share = FIRST_RUN_STEPS * tilesOf(board).length; left > 0; share *= RUN_GROWTH) {
    const granted = Math.min(share, left);
    budget.steps = granted;
    const finding = search.run();
    if (finding !== 'unknown') return finding;
    left -= granted - budget.steps;
  }
  return 'unknown';
}
