import type { Random } from '../../../random.ts';
import type { Board } from '../engine/board.ts';
import { legalSwaps, type Swap } from '../engine/swaps.ts';
import { Appraisal } from './appraisal.ts';
import { planSwap } from './planner.ts';

export const botNames = ['random', 'greedy', 'planner'] as const;
export type BotName = (typeof botNames)[number];

/**
 * Chooses a swap on a board that has one. A bot reads neither the board's seed nor its moves left, so it cannot see
 * refills, and a game that runs past the limit shows what every other limit would have given.
 */
export type Bot = (board: Board, random: Random) => Swap;

export const bots: Record<BotName, Bot> = {
  random: (board, random) => random.pick(legalSwaps(board)),
  greedy: greedySwap,
  planner: planSwap,
};

/** The swap that does most for the goals at once. Of equals, the lowest, which stirs the board most. */
function greedySwap(board: Board): Swap {
  const appraisal = new Appraisal(board);
  const swaps = legalSwaps(board);
  let best = swaps[0];
  let bestWorth = -Infinity;
  for (const swap of swaps) {
    const worth = appraisal.worthOf(swap);
    if (worth < bestWorth) continue;
    best = swap;
    bestWorth = worth;
  }
  return best;
}
