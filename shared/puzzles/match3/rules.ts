import { msg, type Message } from '../../messages.ts';
import type { Outcome, Rules } from '../rules.ts';
import { hint } from './bots/hint.ts';
import { kindOfPiece } from './catalogue.ts';
import { nameOf } from './definitions/lookup.ts';
import { copyBoard, type Board } from './engine/board.ts';
import type { Match3Event } from './engine/events.ts';
import { layOut } from './engine/layout.ts';
import { isLegal, legalMoves, type Move } from './engine/moves.ts';
import { finalScore, isOver, isWon, remainingOfGoals, starsFor } from './engine/progress.ts';
import { openingBoard, playTurn } from './engine/turn.ts';
import { engineMove, moveOf, type Match3Move } from './move.ts';
import type { Match3Settings } from './settings.ts';
import { describeAmount, list } from './wording.ts';

/** Checking and dealing this many cells takes about two frames. A move on more may set off a very long cascade. */
const QUICK_CELLS = 24 * 24;

export const match3Rules: Rules<Match3Settings, Board, Match3Move, Match3Event> = {
  start: (level, seed, context) => openingBoard(layOut(level, context), seed),
  play(board, wanted) {
    const move = allowedMove(board, wanted);
    if (!move) return null;
    const state = copyBoard(board);
    const events: Match3Event[] = [];
    playTurn(state, move, events);
    return { state, events };
  },
  startsSlowly: ({ width, height }) => width * height > QUICK_CELLS,
  playsSlowly: (board, move) => board.layout.cells.length > QUICK_CELLS && allowedMove(board, move) !== null,
  outcome(board) {
    if (!isOver(board)) return null;
    return isWon(board) ? victory(board) : { result: 'lost', reason: defeat(board) };
  },
  moves: (board) => (isOver(board) ? [] : legalMoves(board).map((move) => moveOf(board.layout, move))),
  hint,
};

function allowedMove(board: Board, wanted: Match3Move): Move | null {
  const move = engineMove(board.layout, wanted);
  return move && !isOver(board) && isLegal(board, move.from, move.to) ? move : null;
}

function victory({ score, movesLeft: spare, layout }: Board): Outcome {
  const total = finalScore(score, spare, layout.scoring);
  const reason = msg(
    '{total, plural, one {# point} other {# points}}, {spare, plural, =0 {on the last move} one {with a bonus for # spare move} other {with a bonus for # spare moves}}.',
    { total, spare },
  );
  return { result: 'won', reason, stars: starsFor(total, layout.settings.stars) };
}

function defeat(board: Board): Message {
  const { lostTo, layout } = board;
  if (lostTo) {
    const piece = nameOf(kindOfPiece(layout.catalogue, lostTo.piece).definition);
    return lostTo.cause === 'endless'
      ? msg('The game was stopped, because “{piece}” would keep this turn going for ever.', { piece })
      : msg('“{piece}” ended the game.', { piece });
  }
  const amounts = remainingOfGoals(board).flatMap((amount, index) =>
    amount > 0 ? describeAmount(layout.settings.goals[index], amount, layout.context) : [],
  );
  return board.stuck
    ? msg('No move is left and no shuffle helps, with {rest} to go.', { rest: list(amounts) })
    : msg('Out of moves, with {rest} to go.', { rest: list(amounts) });
}
