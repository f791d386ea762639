import { kindOfPiece, MATCHES, SPECIAL, STOPS_GEMS, type Catalogue } from '../catalogue.ts';
import { ANY_GEM, ANY_SPECIAL } from '../definitions/ids.ts';
import type { Pair } from '../definitions/piece.ts';
import { colorOf, formOf, type Piece } from '../piece.ts';
import { canSwap, exchange, isHeld, traitsAt, type Board } from './board.ts';
import { neighboursOf } from './cells.ts';
import { groupFrom } from './matches.ts';
import { isInShape } from './patterns.ts';
import { isWalled } from './sides.ts';

/** The piece on `from` is moved onto its neighbour `to`. For a tap, the two are the same cell. */
export interface Move {
  from: number;
  to: number;
}

/** What two pieces do together. With no pair, they are two specials that each go off. */
export interface Pairing {
  pair: Pair | null;
  /** Whether the pair is the first piece's. */
  isFirsts: boolean;
}

/** Pieces that pair go off when swapped, and need no match. Of two pairs that fit equally, the first piece's is used. */
export function pairingOf(catalogue: Catalogue, first: Piece, second: Piece): Pairing | null {
  const a = catalogue.traits[formOf(first)];
  const b = catalogue.traits[formOf(second)];
  if (!((a | b) & SPECIAL)) return null;
  const pairWith = (piece: Piece, name: string): Pair | undefined => {
    const { traits, data } = kindOfPiece(catalogue, piece);
    return traits & SPECIAL ? data.special?.pairs.find((pair) => pair.with.includes(name)) : undefined;
  };
  const tryNames = (ofSecond: string | 0, ofFirst: string | 0): Pairing | undefined => {
    const firsts = ofSecond ? pairWith(first, ofSecond) : undefined;
    const pair = firsts ?? (ofFirst ? pairWith(second, ofFirst) : undefined);
    return pair && { pair, isFirsts: pair === firsts };
  };
  return (
    tryNames(kindOfPiece(catalogue, second).definition.uid, kindOfPiece(catalogue, first).definition.uid) ??
    tryNames(b & SPECIAL && ANY_SPECIAL, a & SPECIAL && ANY_SPECIAL) ??
    tryNames(b & MATCHES && ANY_GEM, a & MATCHES && ANY_GEM) ??
    (a & b & SPECIAL ? { pair: null, isFirsts: true } : null)
  );
}

/** The two cells are neighbours, or the same. */
export function isLegal(board: Board, from: number, to: number): boolean {
  if (from === to) return canTap(board, from);
  return !board.layout.isTapped && canSwap(board, from) && takesSwap(board, from, to);
}

/** Each legal move once, up to `most` of them: swaps rightward or downward, and one tap for each group. */
export function legalMoves(board: Board, most = Infinity): Move[] {
  const { cells, stride, isTapped, hasTappedSpecials } = board.layout;
  if (isTapped) return legalTaps(board, most);
  const moves: Move[] = [];
  for (let index = 0; index < cells.length && moves.length < most; index++) {
    const from = cells[index];
    if (hasTappedSpecials && canFire(board, from)) moves.push({ from, to: from });
    if (!canSwap(board, from)) continue;
    if (takesSwap(board, from, from + 1)) moves.push({ from, to: from + 1 });
    if (takesSwap(board, from, from + stride)) moves.push({ from, to: from + stride });
  }
  return moves;
}

export function hasMove(board: Board): boolean {
  return legalMoves(board, 1).length > 0;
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

function legalTaps(board: Board, most: number): Move[] {
  const taps: Move[] = [];
  const grouped = new Uint8Array(board.layout.length);
  for (const cell of board.layout.cells) {
    if (taps.length === most) break;
    if (canFire(board, cell)) taps.push({ from: cell, to: cell });
    else if (!grouped[cell] && canTap(board, cell)) {
      for (const member of groupFrom(board, cell).cells) grouped[member] = 1;
      taps.push({ from: cell, to: cell });
    }
  }
  return taps;
}

/** The piece on `from` can swap. */
function takesSwap(board: Board, from: number, to: number): boolean {
  const { pieces, layout } = board;
  const step = to - from;
  const sideways = step === 1 || step === -1 ? layout.stride : 1;
  const isWorthwhile =
    completesLine(pieces, colorOf(pieces[from]), to, step, sideways) ||
    completesLine(pieces, colorOf(pieces[to]), from, -step, sideways) ||
    (((traitsAt(board, from) | traitsAt(board, to)) & SPECIAL) !== 0 &&
      pairingOf(layout.catalogue, pieces[from], pieces[to]) !== null) ||
    (layout.shapes.length > 0 && completesShape(board, from, to));
  return isWorthwhile && canSwap(board, to) && !isWalled(board, from, to, STOPS_GEMS);
}

/** Whether a colour that arrives on `cell`, going by `step`, makes three: with two ahead of it, or two beside it. */
function completesLine(pieces: Int32Array, color: number, cell: number, step: number, sideways: number): boolean {
  if (color === 0) return false;
  if (colorOf(pieces[cell + step]) === color && colorOf(pieces[cell + 2 * step]) === color) return true;
  const before = colorOf(pieces[cell - sideways]) === color;
  const after = colorOf(pieces[cell + sideways]) === color;
  if (before) return after || colorOf(pieces[cell - 2 * sideways]) === color;
  return after && colorOf(pieces[cell + 2 * sideways]) === color;
}

function completesShape(board: Board, from: number, to: number): boolean {
  if (!canSwap(board, to)) return false;
  exchange(board, from, to);
  const completes = startsShape(board, from) || startsShape(board, to);
  exchange(board, from, to);
  return completes;
}

/** Most gems have no neighbour of their colour, which is quicker to see than that no shape fits. */
function startsShape({ pieces, layout: { stride, shapes } }: Board, cell: number): boolean {
  const color = colorOf(pieces[cell]);
  const hasNeighbour =
    colorOf(pieces[cell - 1]) === color ||
    colorOf(pieces[cell + 1]) === color ||
    colorOf(pieces[cell - stride]) === color ||
    colorOf(pieces[cell + stride]) === color;
  return hasNeighbour && isInShape(pieces, shapes, cell);
}
