import { opposite, type Setup } from '../pieces.ts';
import { Board } from './board.ts';
import { LongSearch } from './long-search.ts';
import { MateSearch } from './mate-search.ts';
import { legalMoves } from './moves.ts';

const EXHAUSTIVE_BUDGET = 500_000;
const LONG_BUDGET = 400_000;
const CHECKS_BUDGET = 20_000;

/** The moves that put off the other side's forced win the longest, looking `most` of its moves ahead. */
export function longestDefences(setup: Setup, most: number): number[] {
  const board = new Board(setup);
  const search = new MateSearch(board, EXHAUSTIVE_BUDGET);
  let defences = legalMoves(board);
  for (let moves = 1; moves <= most && defences.length > 1; moves++) {
    const lasting = defences.filter((move) => !board.after(move, () => search.wins(moves)));
    if (lasting.length === 0) break;
    defences = lasting;
    if (!search.exhausted) continue;
    const long = new LongSearch(board, opposite(setup.side), LONG_BUDGET);
    return longestOf(board, defences, () => long.distance(most, LONG_BUDGET / defences.length));
  }
  return defences;
}

/** The same against runs of checks alone, which is quick. */
export function longestDefencesToChecks(setup: Setup, most: number): number[] {
  const board = new Board(setup);
  const defences = legalMoves(board);
  const search = new LongSearch(board, opposite(setup.side), CHECKS_BUDGET);
  return longestOf(board, defences, () => search.distanceByChecks(most, CHECKS_BUDGET / defences.length));
}

function longestOf(board: Board, defences: readonly number[], distance: () => number): number[] {
  const distances = defences.map((move) => board.after(move, distance));
  const longest = Math.max(...distances);
  return defences.filter((_, index) => distances[index] === longest);
}
