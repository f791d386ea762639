import { msg, type Message } from '../../messages.ts';
import type { Hint } from '../rules.ts';
import type { Board, Pair } from './board.ts';
import { findPath, openPairs } from './path.ts';
import { solve, solverSteps } from './solver/solve.ts';
import { moveOf, type LinkMove, type LinkState } from './state.ts';

/** Where it can, it names a pair after which the board can still be cleared. */
export function linkHint({ board, status, shufflesLeft }: LinkState): Hint<LinkMove> {
  if (status === 'dead')
    return { move: 'shuffle', cells: [], explanation: msg('No pair can be joined. Shuffle the tiles.') };
  const finding = solve(board, solverSteps.quick);
  if (typeof finding !== 'string')
    return pairHint(board, finding[0], msg('The board can still be cleared after that.'));
  const remedy =
    shufflesLeft > 0
      ? msg('But the board cannot be cleared now without a shuffle.')
      : msg('But the board cannot be cleared now without undoing some moves.');
  const warning = finding === 'impossible' ? remedy : undefined;
  return pairHint(board, openPairs(board)[0], warning);
}

function pairHint(board: Board, pair: Pair, outlook?: Message): Hint<LinkMove> {
  const move = moveOf(board, pair);
  const [x1, y1, x2, y2] = move;
  const turns = (findPath(board, ...pair)?.length ?? 2) - 2;
  const route = msg(
    'These two tiles join {turns, plural, =0 {in a straight line} =1 {with one turn} other {with two turns}}.',
    { turns },
  );
  return {
    move,
    cells: [
      [x1, y1],
      [x2, y2],
    ],
    explanation: outlook ? msg('{route} {outlook}', { route, outlook }) : route,
  };
}
