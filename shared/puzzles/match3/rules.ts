import { isInside } from '../../grid/grid.ts';
import { count } from '../../words.ts';
import type { Outcome, Rules } from '../rules.ts';
import { hint } from './bots/hint.ts';
import { copyBoard, type Board } from './engine/board.ts';
import { indexOf } from './engine/cells.ts';
import type { Match3Event } from './engine/events.ts';
import { layOut } from './engine/layout.ts';
import { finalScore, isOver, isWon, remaining, starsFor } from './engine/progress.ts';
import { isLegal, legalSwaps } from './engine/swaps.ts';
import { openingBoard, playTurn } from './engine/turn.ts';
import { pieceFields, type PieceFields } from './piece.ts';
import { describeAmount, list } from './wording.ts';
import { moveOf, swapOf, type Match3Move } from './move.ts';
import type { Match3Settings } from './settings.ts';

export const match3Rules: Rules<Match3Settings, Board, Match3Move, Match3Event> = {
  start: (level, seed) => openingBoard(layOut(level), seed),
  play(board, move) {
    const swap = swapOf(board.layout, move);
    if (!swap || isOver(board) || !isLegal(board, swap.from, swap.to)) return null;
    const state = copyBoard(board);
    const events: Match3Event[] = [];
    playTurn(state, swap, events);
    return { state, events };
  },
  outcome(board) {
    if (!isOver(board)) return null;
    return isWon(board) ? victory(board) : defeat(board);
  },
  moves: (board) => (isOver(board) ? [] : legalSwaps(board).map((swap) => moveOf(board.layout, swap))),
  hint,
};

/** What stands on a cell, and what holds it or lies under it. */
export function match3CellAt(board: Board, x: number, y: number): PieceFields & { locked: boolean; jelly: number } {
  // Index 0 lies in the blank frame.
  const cell = isInside(board.layout, x, y) ? indexOf(board.layout, x, y) : 0;
  return { ...pieceFields(board.pieces[cell]), locked: board.locks[cell] > 0, jelly: board.jelly[cell] };
}

function victory({ score, movesLeft, layout }: Board): Outcome {
  const total = finalScore(score, movesLeft);
  const bonus = movesLeft > 0 ? `, with a bonus for ${count(movesLeft, 'spare move')}` : ', on the last move';
  return { result: 'won', reason: `${count(total, 'point')}${bonus}.`, stars: starsFor(total, layout.settings.stars) };
}

function defeat(board: Board): Outcome {
  const unmet = board.layout.settings.goals.filter((goal) => remaining(board, goal) > 0);
  const toGo = list(unmet.map((goal) => describeAmount(goal, remaining(board, goal))));
  const cause = board.stuck ? 'No move is left and no shuffle helps' : 'Out of moves';
  return { result: 'lost', reason: `${cause}, with ${toGo} to go.` };
}
