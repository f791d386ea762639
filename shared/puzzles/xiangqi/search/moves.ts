import { ADVISOR, CANNON, CHARIOT, ELEPHANT, GENERAL, HORSE, SOLDIER } from '../pieces.ts';
import { ARMY_SIZE, type Board } from './board.ts';
import { Evasion } from './evasion.ts';
import { Exposure } from './exposure.ts';
import { ALLOWED, DIAGONAL, flagOf, FORWARD, HORSE_JUMPS, moveOf, ROLE_BITS, SQUARES, STRAIGHT } from './squares.ts';

/** No position has more moves. */
export const MAX_MOVES = 128;

const exposure = new Exposure();
const evasion = new Evasion();
const scratch = new Int32Array(MAX_MOVES);

// Generators write into a caller's list from `start`, and return where they stopped, so a search allocates nothing.

/** The legal moves of the side to move. */
export function generateMoves(board: Board, list: Int32Array, start: number): number {
  const { side } = board;
  const end = generateUnchecked(board, list, start);
  const inCheck = board.inCheck();
  if (inCheck) evasion.survey(board, side);
  else exposure.survey(board, side);
  let kept = start;
  for (let index = start; index < end; index++) {
    const move = list[index];
    if (inCheck && !evasion.mayAnswer(move)) continue;
    if ((inCheck || exposure.mayUncover(move)) && board.inCheckAfter(move, side)) continue;
    list[kept++] = move;
  }
  return kept;
}

/** The same, with the moves that leave the mover in check. */
export function generateUnchecked(board: Board, list: Int32Array, start: number): number {
  let end = start;
  for (let slot = board.side * ARMY_SIZE, last = slot + ARMY_SIZE; slot < last; slot++) {
    const from = board.armies[slot];
    if (from !== 0) end = generateForPiece(board, from, list, end);
  }
  return end;
}

export function legalMoves(board: Board): number[] {
  return [...scratch.subarray(0, generateMoves(board, scratch, 0))];
}

export function hasLegalMove(board: Board): boolean {
  for (let slot = board.side * ARMY_SIZE, last = slot + ARMY_SIZE; slot < last; slot++) {
    const from = board.armies[slot];
    const end = from === 0 ? 0 : generateForPiece(board, from, scratch, 0);
    for (let index = 0; index < end; index++) {
      if (!board.inCheckAfter(scratch[index], board.side)) return true;
    }
  }
  return false;
}

function generateForPiece({ squares, side }: Board, from: number, list: Int32Array, start: number): number {
  const own = flagOf(side);
  const role = squares[from] & ROLE_BITS;
  const allowed = squares[from] * SQUARES;
  let end = start;
  switch (role) {
    case GENERAL:
    case ADVISOR:
      for (let direction = 0; direction < 4; direction++) {
        const to = from + (role === GENERAL ? STRAIGHT : DIAGONAL)[direction];
        if (ALLOWED[allowed + to] && !(squares[to] & own)) list[end++] = moveOf(from, to);
      }
      break;
    case ELEPHANT:
      for (let direction = 0; direction < 4; direction++) {
        const eye = from + DIAGONAL[direction];
        const to = eye + DIAGONAL[direction];
        if (squares[eye] === 0 && ALLOWED[allowed + to] && !(squares[to] & own)) list[end++] = moveOf(from, to);
      }
      break;
    case HORSE:
      for (let jump = 0; jump < 8; jump++) {
        const to = from + HORSE_JUMPS[jump];
        if (squares[from + STRAIGHT[jump >> 1]] === 0 && !(squares[to] & own)) list[end++] = moveOf(from, to);
      }
      break;
    case CHARIOT:
    case CANNON:
      for (let direction = 0; direction < 4; direction++) {
        const step = STRAIGHT[direction];
        let to = from + step;
        for (; squares[to] === 0; to += step) list[end++] = moveOf(from, to);
        if (role === CANNON && squares[to] & ROLE_BITS) {
          do to += step;
          while (squares[to] === 0);
        }
        if (!(squares[to] & own)) list[end++] = moveOf(from, to);
      }
      break;
    case SOLDIER:
      if (!(squares[from + FORWARD[side]] & own)) list[end++] = moveOf(from, from + FORWARD[side]);
      // Before the river, the points beside a soldier are ones that it may not stand on.
      if (ALLOWED[allowed + from - 1] && !(squares[from - 1] & own)) list[end++] = moveOf(from, from - 1);
      if (ALLOWED[allowed + from + 1] && !(squares[from + 1] & own)) list[end++] = moveOf(from, from + 1);
  }
  return end;
}
