import { ADVISOR, ELEPHANT, HORSE, SOLDIER, type Side } from '../pieces.ts';
import { ARMY_SIZE, type Board } from './board.ts';
import { ALLOWED, areAligned, DIAGONAL, FORWARD, HORSE_JUMPS, ROLE_BITS, SQUARES, STRAIGHT } from './squares.ts';

/**
 * True only where no single enemy move can stalemate `side`, so that the last move of a win must give check.
 *
 * A move that starts and ends away from the general's lines and horse legs is legal whenever he is not in check. One
 * enemy move can stop it only by landing on its piece or on the first square it crosses, so it cannot stop two such
 * moves that share neither.
 */
export function isSafeFromStalemate(board: Board, side: Side): boolean {
  const general = board.generalOf(side);
  let crossed = 0;
  for (let slot = side * ARMY_SIZE + 1; slot < (side + 1) * ARMY_SIZE; slot++) {
    const from = board.armies[slot];
    if (from === 0 || areAligned(from, general) || DIAGONAL.includes(from - general)) continue;
    const square = firstSquareOfFreeMove(board, from, side, general);
    if (square === 0) continue;
    if (crossed !== 0 && crossed !== square) return true;
    crossed = square;
  }
  return false;
}

/** 0 if the piece has no move to an empty square off the general's lines. Advisors seldom have, and are not tried. */
function firstSquareOfFreeMove({ squares }: Board, from: number, side: Side, general: number): number {
  const role = squares[from] & ROLE_BITS;
  for (let direction = 0; direction < 4; direction++) {
    let crossed = from + STRAIGHT[direction];
    let to = crossed;
    if (role === HORSE) to = from + HORSE_JUMPS[direction * 2];
    else if (role === ELEPHANT) {
      crossed = from + DIAGONAL[direction];
      to = crossed + DIAGONAL[direction];
    } else if (role === ADVISOR || (role === SOLDIER && STRAIGHT[direction] === -FORWARD[side])) continue;
    const isOpen = squares[crossed] === 0 && squares[to] === 0 && ALLOWED[squares[from] * SQUARES + to] === 1;
    if (isOpen && !areAligned(to, general)) return crossed;
  }
  return 0;
}
