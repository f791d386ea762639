import { hash } from '../../../random.ts';
import { COLORED, FALLS, HIDES, HOLDS, makePiece, SWAPS, tinted, type PieceKind } from '../catalogue.ts';
import { colorNames } from '../colors.ts';
import {
  BLANK,
  colorBit,
  colorOf,
  EMPTY,
  formOf,
  LARGE,
  shownColor,
  withColor,
  withColorSet,
  type Piece,
} from '../piece.ts';
import type { Layout } from './layout.ts';

/** A game in progress, as plain data. The engine changes it in place; the rules hand it a copy. */
export interface Board {
  readonly layout: Layout;
  /** By slot. */
  readonly pieces: Int32Array;
  /** By kind: how much is on the board, and how much has been destroyed, delivered or given. */
  readonly left: number[];
  readonly gathered: number[];
  /** By colour number. */
  readonly collected: number[];
  /** For each of the layout's drops, how many have dropped. */
  readonly dropped: number[];
  /** If it is given, each cell that is hit is set to 1. Copies of the board do not have it. */
  cleared: Uint8Array | null;
  score: number;
  movesLeft: number;
  movesMade: number;
  reshuffles: number;
  /** Cells looked at and hit so far, roughly. Analysis budgets by it. */
  work: number;
  /** There is no move, and no shuffle gives one. */
  stuck: boolean;
  /** The piece that ended the game. */
  lostTo: { piece: Piece; cause: 'effect' | 'endless' } | null;
  /** With the count of random picks so far, decides every random choice. A player cannot see these two. */
  seed: number;
  draws: number;
}

/** The board as painted: gems that are left to chance have no colour yet. */
export function paintedBoard(layout: Layout, seed: number): Board {
  const { kinds, kindAt, shareAt } = layout.catalogue;
  const zeros = (length: number): number[] => Array.from({ length }, () => 0);
  const board: Board = {
    layout,
    pieces: layout.painted.slice(),
    left: zeros(kinds.length),
    gathered: zeros(kinds.length),
    collected: zeros(colorNames.length + 1),
    dropped: zeros(layout.drops.length),
    cleared: null,
    score: 0,
    movesLeft: layout.settings.moveLimit,
    movesMade: 0,
    reshuffles: 0,
    work: 0,
    stuck: false,
    lostTo: null,
    seed,
    draws: 0,
  };
  for (const slot of slotsOf(board)) {
    const form = formOf(board.pieces[slot]);
    board.left[kindAt[form]] += shareAt[form];
    if (slot < layout.length && isHidden(board, slot)) hide(board, slot);
  }
  return board;
}

export function copyBoard(board: Board): Board {
  return {
    layout: board.layout,
    pieces: board.pieces.slice(),
    left: board.left.slice(),
    gathered: board.gathered.slice(),
    collected: board.collected.slice(),
    dropped: board.dropped.length > 0 ? board.dropped.slice() : board.dropped,
    cleared: null,
    score: board.score,
    movesLeft: board.movesLeft,
    movesMade: board.movesMade,
    reshuffles: board.reshuffles,
    work: board.work,
    stuck: board.stuck,
    lostTo: board.lostTo,
    seed: board.seed,
    draws: board.draws,
  };
}

/** Picks a random item, using the board's seed. */
export function pickRandom<Item>(board: Board, items: readonly Item[]): Item {
  return items[(nextSeed(board) >>> 2) % items.length];
}

export function nextSeed(board: Board): number {
  return hash(board.seed, ++board.draws);
}

export function traitsAt({ layout, pieces }: Board, slot: number): number {
  return layout.catalogue.traits[formOf(pieces[slot])];
}

export function isHeld(board: Board, cell: number): boolean {
  const slot = board.layout.over + cell;
  return board.pieces[slot] !== EMPTY && (traitsAt(board, slot) & HOLDS) !== 0;
}

export function isHidden(board: Board, cell: number): boolean {
  return (traitsAt(board, board.layout.over + cell) & HIDES) !== 0;
}

export function canFall(board: Board, cell: number): boolean {
  return (traitsAt(board, cell) & FALLS) !== 0 && !isHeld(board, cell);
}

export function canSwap(board: Board, cell: number): boolean {
  return (traitsAt(board, cell) & SWAPS) !== 0 && !isHeld(board, cell);
}

export function exchange({ pieces }: Board, a: number, b: number): void {
  const held = pieces[a];
  pieces[a] = pieces[b];
  pieces[b] = held;
}

/** The slots of the piece on this one, top left first. */
export function partsOf({ layout, pieces }: Board, slot: number): number[] {
  return (pieces[slot] & LARGE && layout.footprints.get(slot)) || [slot];
}

/** The top left slot of each piece on the board, or of each piece of one kind. */
export function slotsOf(board: Board, kind?: PieceKind): number[] {
  const { pieces, layout } = board;
  const { kindAt } = layout.catalogue;
  const slots = [];
  const place = kind?.data.place;
  const start = place === 'under' || place === 'over' ? layout[place] : 0;
  const end = place === undefined || place === 'side' ? pieces.length : start + layout.length;
  for (let slot = start; slot < end; slot++) {
    const piece = pieces[slot];
    if (kind ? kindAt[formOf(piece)] !== kind.index : piece === EMPTY || piece === BLANK) continue;
    if (!(piece & LARGE) || partsOf(board, slot)[0] === slot) slots.push(slot);
  }
  return slots;
}

/** Replaces a piece, and keeps count. A large piece is replaced as a whole, by another or by EMPTY. */
export function put(board: Board, slot: number, piece: Piece): void {
  const { pieces, left } = board;
  const { kindAt, shareAt } = board.layout.catalogue;
  const old = pieces[slot];
  left[kindAt[formOf(old)]] -= shareAt[formOf(old)];
  left[kindAt[formOf(piece)]] += shareAt[formOf(piece)];
  if (old & LARGE) for (const part of partsOf(board, slot)) pieces[part] = piece;
  else pieces[slot] = piece;
}

/** A piece that is made in play. It has this colour, or else its definition's, or else a random one. */
export function freshPiece(board: Board, kind: PieceKind, color = 0): Piece {
  const piece = makePiece(kind);
  if (!(kind.traits & COLORED)) return piece;
  return tinted(kind, piece, color || shownColor(piece) || pickRandom(board, board.layout.colorBag));
}

/** Moves a gem's colour to the bits that matching ignores. */
export function hide({ pieces }: Board, cell: number): void {
  const color = colorOf(pieces[cell]);
  if (color) pieces[cell] = withColorSet(withColor(pieces[cell], 0), colorBit(color));
}
