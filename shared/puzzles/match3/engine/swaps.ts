import { COLOR_GEM, colorOf, isGem, isSpecial, type Piece } from '../piece.ts';
import { isFree, type Board } from './board.ts';

/** The piece on `from` is moved onto its neighbour `to`. */
export interface Swap {
  from: number;
  to: number;
}

/** Two specials, or a colour gem and any gem, go off when swapped, and need no line. */
export function isPairing(a: Piece, b: Piece): boolean {
  if (isSpecial(a) && isSpecial(b)) return true;
  return (a === COLOR_GEM && isGem(b)) || (b === COLOR_GEM && isGem(a));
}

/** The two cells are neighbours. */
export function isLegal(board: Board, from: number, to: number): boolean {
  if (!isFree(board, from) || !isFree(board, to)) return false;
  const { pieces } = board;
  const step = to - from;
  const sideways = step === 1 || step === -1 ? board.layout.stride : 1;
  return (
    completesLine(pieces, colorOf(pieces[from]), to, step, sideways) ||
    completesLine(pieces, colorOf(pieces[to]), from, -step, sideways) ||
    isPairing(pieces[from], pieces[to])
  );
}

/** Each legal swap once, rightward or downward, up to `most` of them. */
export function legalSwaps(board: Board, most = Infinity): Swap[] {
  const { cells, stride } = board.layout;
  const swaps: Swap[] = [];
  for (let index = 0; index < cells.length && swaps.length < most; index++) {
    const from = cells[index];
    if (isLegal(board, from, from + 1)) swaps.push({ from, to: from + 1 });
    if (isLegal(board, from, from + stride)) swaps.push({ from, to: from + stride });
  }
  return swaps;
}

export function hasMove(board: Board): boolean {
  return legalSwaps(board, 1).length > 0;
}

/** Whether a colour that arrives on `cell`, going by `step`, makes three: with two ahead of it, or two beside it. */
function completesLine(pieces: Uint8Array, color: number, cell: number, step: number, sideways: number): boolean {
  if (color === 0) return false;
  if (colorOf(pieces[cell + step]) === color && colorOf(pieces[cell + 2 * step]) === color) return true;
  const before = colorOf(pieces[cell - sideways]) === color;
  const after = colorOf(pieces[cell + sideways]) === color;
  if (before) return after || colorOf(pieces[cell - 2 * sideways]) === color;
  return after && colorOf(pieces[cell + 2 * sideways]) === color;
}
