import type { Random } from '../../../random.ts';
import { copyBoard, type Board } from '../engine/board.ts';
import { isWon, points, remaining } from '../engine/progress.ts';
import { legalSwaps, type Swap } from '../engine/swaps.ts';
import { playTurn } from '../engine/turn.ts';
import { crateHits, INGREDIENT, isCrate, isSpecial, SPREADER } from '../piece.ts';
import { colorNumber } from '../settings.ts';
import { exitDistances } from './aims.ts';
import { Appraisal } from './appraisal.ts';

/** Each round tries the swaps that are still in the running on this many imagined refills, and keeps the best. */
const ROUNDS = [
  { swaps: 12, samples: 1 },
  { swaps: 5, samples: 2 },
  { swaps: 2, samples: 2 },
];

const WIN = 1000;
/** The next swap is only an estimate, and the planner may not take it. */
const NEXT_SWAP_SHARE = 0.6;
/** What a swap is sure to clear counts for extra, since a few imagined refills can flatter a poor one. */
const SURE_GAIN_SHARE = 0.5;

/** Plays the likeliest swaps out under the real rules, on refills of its own imagining, and looks one swap further. */
export function planSwap(board: Board, random: Random): Swap {
  const appraisal = new Appraisal(board);
  let candidates = legalSwaps(board)
    .map((swap) => ({ swap, atSight: appraisal.worthOf(swap), total: 0 }))
    .sort((a, b) => b.atSight - a.atSight);
  for (const { swaps, samples } of ROUNDS) {
    candidates = candidates.slice(0, swaps);
    for (let sample = 0; sample < samples && candidates.length > 1; sample++) {
      const seed = random.below(2 ** 30);
      for (const candidate of candidates) {
        const future = imagine(board, seed);
        playTurn(future, candidate.swap);
        candidate.total += prospects(future, appraisal) + SURE_GAIN_SHARE * candidate.atSight;
      }
    }
    candidates.sort((a, b) => b.total - a.total);
  }
  return candidates[0].swap;
}

/** The same board with other luck. It has moves to spare, so that the limit never sways a choice. */
function imagine(board: Board, seed: number): Board {
  const future = copyBoard(board);
  future.seed = seed;
  future.draws = 0;
  future.movesLeft = 2;
  return future;
}

function prospects(future: Board, appraisal: Appraisal): number {
  if (isWon(future)) return WIN;
  const next = new Appraisal(future);
  const bestSwap = legalSwaps(future).reduce((best, swap) => Math.max(best, next.worthOf(swap)), 0);
  return (future.stuck ? -WIN : 0) + NEXT_SWAP_SHARE * bestSwap - workLeft(future, appraisal);
}

/** What stands between a board and its goals, less the specials in hand, by the aims from before the swap. */
function workLeft(board: Board, appraisal: Appraisal): number {
  const { layout, pieces, jelly, locks } = board;
  const { aims } = appraisal;
  let work = 0;
  for (const goal of layout.settings.goals) {
    if (goal.type === 'score') work += remaining(board, goal) / points.gem;
    if (goal.type === 'collect') work += remaining(board, goal) * aims.colors[colorNumber(goal.color)];
  }
  for (const cell of layout.cells) {
    const piece = pieces[cell];
    work += jelly[cell] * aims.jelly + locks[cell] * aims.lock;
    if (isSpecial(piece)) work -= appraisal.specialWorth(piece);
    else if (isCrate(piece)) work += crateHits(piece) * aims.crate;
    else if (piece === SPREADER) work += aims.spreader;
    else if (piece === INGREDIENT) work += (exitDistances(layout)[cell] + 1) * aims.ingredientStep;
  }
  return work;
}
