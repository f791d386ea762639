import { kindOfPiece, SPECIAL, STOPS_GEMS } from '../catalogue.ts';
import { colorOf } from '../piece.ts';
import { canSwap, isHeld, traitsAt, type Board } from './board.ts';
import { neighboursOf } from './cells.ts';
import { groupFrom } from './matches.ts';
import { isWalled } from './sides.ts';
import { DOWNWARD, isWorthwhile, RIGHTWARD, worthwhileSwaps } from './swaps.ts';

/** The piece on `from` is moved onto its neighbour `to`. For a tap, the two are the same cell. */
export interface Move {
  from: number;
  to: number;
}

/** The two cells are neighbours, or the same. */
export function isLegal(board: Board, from: number, to: number): boolean {
  if (from === to) return canTap(board, from);
  return !board.layout.isTapped && isWorthwhile(board, from, to) && canExchange(board, from, to);
}

/** Each legal move once, in reading order: swaps rightward or downward, and one tap for each group. */
export function legalMoves(board: Board): Move[] {
  const { cells, stride, isTapped, hasTappedSpecials } = board.layout;
  if (isTapped) return legalTaps(board);
  const worthwhile = worthwhileSwaps(board);
  const moves: Move[] = [];
  for (let index = 0; index < cells.length; index++) {
    const from = cells[index];
    if (hasTappedSpecials && canFire(board, from)) moves.push({ from, to: from });
    if (worthwhile[from] === 0) continue;
    if (worthwhile[from] & RIGHTWARD && canExchange(board, from, from + 1)) moves.push({ from, to: from + 1 });
    if (worthwhile[from] & DOWNWARD && canExchange(board, from, from + stride)) moves.push({ from, to: from + stride });
  }
  return moves;
}

export function hasMove(board: Board): boolean {
  const { cells, stride } = board.layout;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (isLegal(board, cell, cell + 1) || isLegal(board, cell, cell + stride) || canTap(board, cell)) return true;
  }
  return false;
}

/** The legal moves, and each pairing also the other way round, since it goes off where the swap ends. */
export function distinctMoves(board: Board): Move[] {
  const moves = legalMoves(board);
  for (let index = moves.length - 1; index >= 0; index--) {
    const { from, to } = moves[index];
    if (from !== to && traitsAt(board, from) & traitsAt(board, to) & SPECIAL) moves.push({ from: to, to: from });
  }
  return moves;
}

/** Every move that can end differently, such as a tap on each cell of a group, which is where its special is made. */
export function everyMove(board: Board): Move[] {
  const { cells, isTapped } = board.layout;
  if (isTapped) return cells.filter((cell) => canTap(board, cell)).map((cell) => ({ from: cell, to: cell }));
  return distinctMoves(board);
}

/** Whether a tap sets off the special on this cell. */
export function canFire(board: Board, cell: number): boolean {
  if (!(traitsAt(board, cell) & SPECIAL) || isHeld(board, cell)) return false;
  const { isTapped, catalogue } = board.layout;
  return isTapped || kindOfPiece(catalogue, board.pieces[cell]).data.special?.tap === true;
}

/** Where moves are taps, a special that is tapped pairs with a special beside it. */
export function partnerOfTap(board: Board, cell: number): number | undefined {
  return board.layout.isTapped ? neighboursOf(board.layout, cell).find((beside) => canFire(board, beside)) : undefined;
}

function canTap(board: Board, cell: number): boolean {
  if (canFire(board, cell)) return true;
  const { layout, pieces } = board;
  const color = colorOf(pieces[cell]);
  return (
    layout.isTapped && color !== 0 && neighboursOf(layout, cell).some((beside) => colorOf(pieces[beside]) === color)
  );
}

function legalTaps(board: Board): Move[] {
  const taps: Move[] = [];
  const grouped = new Uint8Array(board.layout.length);
  for (const cell of board.layout.cells) {
    if (canFire(board, cell)) taps.push({ from: cell, to: cell });
    else if (!grouped[cell] && canTap(board, cell)) {
      for (const member of groupFrom(board, cell).cells) grouped[member] = 1;
      taps.push({ from: cell, to: cell });
    }
  }
  return taps;
}

function canExchange(board: Board, from: number, to: number): boolean {
  return canSwap(board, from) && canSwap(board, to) && !isWalled(board, from, to, STOPS_GEMS);
}
