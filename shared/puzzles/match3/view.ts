import { isInside, type Size } from '../../grid/grid.ts';
import type { Cell } from '../contract.ts';
import { kindOfPiece } from './catalogue.ts';
import type { PieceDefinition } from './definitions/piece.ts';
import { canSwap as isLoose, partsOf, slotsOf, type Board } from './engine/board.ts';
import { cellsOf, indexOf, spotOf } from './engine/cells.ts';
import type { Spot } from './engine/events.ts';
import { groupFrom } from './engine/matches.ts';
import { canFire, isLegal } from './engine/moves.ts';
import type { Piece } from './piece.ts';

// How a view reads a game, in cells instead of the engine's indices.

export interface PieceOnBoard extends Spot, Size {
  piece: Piece;
}

/** Each piece once. */
export function piecesOn(board: Board): PieceOnBoard[] {
  return slotsOf(board).map((slot) => {
    const { layer, cell } = spotOf(board.layout, slot);
    const [right, bottom] = spotOf(board.layout, Math.max(...partsOf(board, slot))).cell;
    return { layer, cell, piece: board.pieces[slot], width: right - cell[0] + 1, height: bottom - cell[1] + 1 };
  });
}

export function definitionOf({ layout }: Board, piece: Piece): PieceDefinition {
  return kindOfPiece(layout.catalogue, piece).definition;
}

/** Whether the piece can be picked up, even if the swap would make no match. */
export function canSwap(board: Board, cell: Cell): boolean {
  return !board.layout.isTapped && isLoose(board, indexIn(board, cell));
}

export function canTap(board: Board, cell: Cell): boolean {
  return isLegal(board, indexIn(board, cell), indexIn(board, cell));
}

/** What a tap on the cell would take: its group, or the special alone. None if it cannot be tapped. */
export function groupAt(board: Board, cell: Cell): Cell[] {
  if (!canTap(board, cell)) return [];
  const index = indexIn(board, cell);
  return canFire(board, index) ? [cell] : cellsOf(board.layout, groupFrom(board, index).cells);
}

/** The cells of a `fall` event, both ends included. */
export function fallPath({ layout }: Board, from: Cell, to: Cell): Cell[] {
  const [first, last] = [from, to].map((cell) => indexOf(layout, ...cell));
  const lane = layout.lanes[layout.laneAt[first]];
  return cellsOf(layout, lane.slice(lane.indexOf(first), lane.indexOf(last) + 1));
}

/** Whether pieces leave this cell through a portal. */
export function isPortal(board: Board, cell: Cell): boolean {
  return board.layout.portals.has(indexIn(board, cell));
}

/** Index 0 is always a blank cell outside the board. */
function indexIn({ layout }: Board, [x, y]: Cell): number {
  return isInside(layout, x, y) ? indexOf(layout, x, y) : 0;
}
