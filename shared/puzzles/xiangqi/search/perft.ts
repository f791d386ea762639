import type { Setup } from '../pieces.ts';
import { Board } from './board.ts';
import { generateMoves, MAX_MOVES } from './moves.ts';

/** How many sequences of `depth` legal moves there are: the standard test of a move generator. */
export function perft(setup: Setup, depth: number): number {
  return depth === 0 ? 1 : countLeaves(new Board(setup), new Int32Array(depth * MAX_MOVES), 0, depth);
}

function countLeaves(board: Board, list: Int32Array, start: number, depth: number): number {
  const end = generateMoves(board, list, start);
  if (depth === 1) return end - start;
  let leaves = 0;
  for (let index = start; index < end; index++) {
    const undo = board.make(list[index]);
    leaves += countLeaves(board, list, end, depth - 1);
    board.unmake(list[index], undo);
  }
  return leaves;
}
