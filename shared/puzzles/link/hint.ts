import type { Hint } from '../rules.ts';
import type { Board, Pair } from './board.ts';
import { findPath, openPairs } from './path.ts';
import { solve, solverSteps } from './solver/solve.ts';
import { moveOf, type LinkMove, type LinkState } from './state.ts';

const routes = ['in a straight line', 'with one turn', 'with two turns'];

/** Where it can, it names a pair after which the board can still be cleared. */
export function linkHint({ board, status, shufflesLeft }: LinkState): Hint<LinkMove> {
  if (status === 'dead')
    return { move: 'shuffle', cells: [], explanation: 'No pair can be joined. Shuffle the tiles.' };
  const finding = solve(board, solverSteps.quick);
  if (typeof finding !== 'string') return pairHint(board, finding[0], ' The board can still be cleared after that.');
  const remedy = shufflesLeft > 0 ? 'a shuffle' : 'undoing some moves';
  const warning = finding === 'impossible' ? ` But the board cannot be cleared now without ${remedy}.` : '';
  return pairHint(board, openPairs(board)[0], warning);
}

function pairHint(board: Board, pair: Pair, outlook: string): Hint<LinkMove> {
  const move = moveOf(board, pair);
  const [x1, y1, x2, y2] = move;
  const turns = (findPath(board, ...pair)?.length ?? 2) - 2;
  return {
    move,
    cells: [
      [x1, y1],
      [x2, y2],
    ],
    explanation: `These two tiles join ${routes[turns]}.${outlook}`,
  };
}
