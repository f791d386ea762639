import {
  BY_BESIDE,
  BY_BLAST,
  BY_MATCH,
  COUNTS_HITS,
  EACH_COLOR,
  HIDES,
  kindOfPiece,
  MATCHES,
  PICKY,
  REACTS,
  SPECIAL,
  tinted,
  type PieceKind,
} from '../catalogue.ts';
import type { Area, Effect } from '../definitions/effects.ts';
import {
  colorBit,
  colorOf,
  colorSetOf,
  EMPTY,
  formOf,
  LARGE,
  layers,
  shownColor,
  withColorSet,
  withForm,
  type Piece,
} from '../piece.ts';
import { blastCells } from './blasts.ts';
import { hide, isHidden, partsOf, put, traitsAt, type Board } from './board.ts';
import { cellOf, cellsOf, MAX_LENGTH, spotOf } from './cells.ts';
import type { Log } from './events.ts';
import { sidesOf } from './sides.ts';

/** What one move's rounds share. */
export interface Turn {
  readonly board: Board;
  readonly log: Log;
  /** The kinds of piece that were hit and that react to hits. */
  readonly hitKinds: PieceKind[];
  /** Effects that wait to happen, in order. */
  readonly pending: Action[];
  /** The last piece whose effects happened. */
  lastActor: Action | null;
}

export interface Action {
  /** Where the piece is or was, and the piece as it was then. */
  slot: number;
  piece: Piece;
  effects: readonly Effect[];
  /** The other piece of a pair. */
  partner?: Piece;
  /** The slots of the candidate pieces, if only one of them is to act. */
  among?: readonly number[];
}

/** A hit that clears one of these goes on to what is under it. */
export const PASSES_HITS = MATCHES | SPECIAL;

/** The work of a hit, where looking at a cell is 1. */
const HIT_WORK = 8;

/** Shared, because bots play millions of rounds and one is always finished before the next begins. */
const struck = new Uint8Array(MAX_LENGTH * layers.length);

/** Whether a piece with these traits takes a hit of this cause and colour. */
export function takesHit(traits: number, piece: Piece, cause: number, color: number): boolean {
  if (!(traits & cause)) return false;
  return (
    !(traits & PICKY) || cause === BY_BLAST || ((colorSetOf(piece) | colorBit(colorOf(piece))) & colorBit(color)) !== 0
  );
}

/** One round of clearing, in which a piece takes at most one hit, however many matches and blasts reach it. */
export class Round {
  readonly board: Board;
  readonly log: Log;
  /** Whether the board, the score or a goal has changed. */
  hasChanged = false;
  private isOpen = false;
  private readonly gemPoints: number;

  constructor(
    readonly turn: Turn,
    private readonly depth: number,
  ) {
    const { board, log } = turn;
    this.board = board;
    this.log = log;
    const { gem, deepestCascade } = board.layout.scoring;
    this.gemPoints = gem * Math.min(depth, deepestCascade);
    struck.fill(0, 0, board.pieces.length);
    board.work += board.layout.cells.length;
  }

  /** A round between moves is reported only if something is cleared in it. */
  open(): void {
    if (!this.isOpen) this.log?.push({ type: 'cascade', depth: this.depth });
    this.isOpen = this.hasChanged = true;
  }

  isStruck(cell: number): boolean {
    return struck[cell] === 1 || struck[this.board.layout.over + cell] === 1;
  }

  match(cells: readonly number[], color: number): void {
    const { layout } = this.board;
    const { stride } = layout;
    this.log?.push({ type: 'match', cells: cellsOf(layout, cells), color });
    for (const cell of cells) {
      this.strike(cell, BY_MATCH, color);
      this.strikeBeside(cell - stride, color);
      this.strikeBeside(cell - 1, color);
      this.strikeBeside(cell + 1, color);
      this.strikeBeside(cell + stride, color);
      if (layout.hasSides) for (const side of sidesOf(layout, cell)) this.offer(side, BY_MATCH | BY_BESIDE, color);
    }
  }

  blast(area: Area, middle: number, color: number): void {
    const { layout } = this.board;
    const cells = blastCells(this.board, area, middle, color);
    this.open();
    this.log?.push({ type: 'blast', shape: area.shape, cell: cellOf(layout, middle), cells: cellsOf(layout, cells) });
    for (const cell of cells) {
      this.strike(cell, BY_BLAST, 0);
      if (layout.hasSides) for (const side of sidesOf(layout, cell)) this.offer(side, BY_BLAST, 0);
    }
  }

  /** Destroys the piece in a cell, whatever usually hits it. Its triggers fire only if it `reacts`. */
  useUp(cell: number, reacts: boolean): void {
    if (this.board.pieces[cell] === EMPTY) return;
    this.hit(cell, EMPTY, reacts);
    this.offer(this.board.layout.under + cell, BY_BLAST, 0);
  }

  /** Puts a piece on a slot, and logs the matching event. Hides or shows a gem, depending on what covers it. */
  place(slot: number, piece: Piece, how: 'create' | 'change', from?: number): void {
    const { board, log } = this;
    const { layout } = board;
    const parts = partsOf(board, slot);
    put(board, slot, piece);
    this.hasChanged = true;
    if (slot < layout.length && isHidden(board, slot)) hide(board, slot);
    if (log) {
      const { layer, cell } = spotOf(layout, parts[0]);
      const last = spotOf(layout, parts[parts.length - 1]).cell;
      const size = { width: last[0] - cell[0] + 1, height: last[1] - cell[1] + 1 };
      const shown = board.pieces[slot];
      if (from !== undefined) log.push({ type: 'spread', layer, from: cellOf(layout, from), to: cell, piece: shown });
      else log.push({ type: how, layer, cell, piece: shown, ...(how === 'create' && piece & LARGE ? { size } : {}) });
    }
    this.updateHiding(parts);
  }

  /** A hit goes down through the layers of a cell, to the first piece that takes it. */
  private strike(cell: number, cause: number, color: number): void {
    const { board } = this;
    const { pieces, layout } = board;
    if (struck[cell] || !this.passesCover(cell, cause, color)) return;
    if (pieces[cell] === EMPTY) this.mark(cell);
    else {
      const traits = traitsAt(board, cell);
      if (!this.offer(cell, cause, color) || !(traits & PASSES_HITS) || pieces[cell] !== EMPTY) return;
    }
    if (pieces[layout.under + cell] !== EMPTY) this.offer(layout.under + cell, cause, color);
  }

  private strikeBeside(cell: number, color: number): void {
    const { board } = this;
    const traits = traitsAt(board, cell);
    if (!(traits & BY_BESIDE) && !board.layout.hasLayersHitBeside) return;
    if (!this.passesCover(cell, BY_BESIDE, color) || this.offer(cell, BY_BESIDE, color)) return;
    const isBare = traits & PASSES_HITS || board.pieces[cell] === EMPTY;
    if (isBare) this.offer(board.layout.under + cell, BY_BESIDE, color);
  }

  private passesCover(cell: number, cause: number, color: number): boolean {
    const cover = this.board.layout.over + cell;
    if (this.board.pieces[cover] === EMPTY) return !struck[cover];
    return !this.offer(cover, cause, color) && !struck[cover] && !(traitsAt(this.board, cover) & HIDES);
  }

  /** Returns whether the piece takes such hits. A piece that needs several colours can take them all in one round. */
  private offer(slot: number, cause: number, color: number): boolean {
    const { catalogue } = this.board.layout;
    const piece = this.board.pieces[slot];
    const form = formOf(piece);
    const traits = catalogue.traits[form];
    if (!takesHit(traits, piece, cause, color)) return false;
    if (struck[slot] && !(traits & EACH_COLOR && color)) return true;
    const hits = catalogue.hitsAt[form];
    let becomes = hits === 0 ? piece : hits === 1 ? EMPTY : withForm(piece, form - 1);
    if (traits & EACH_COLOR && hits > 1) {
      becomes = withColorSet(becomes, colorSetOf(piece) & ~colorBit(color || shownColor(piece)));
    }
    this.hit(slot, becomes, true);
    return true;
  }

  private hit(part: number, becomes: Piece, reacts: boolean): void {
    const { board } = this;
    const { layout } = board;
    const piece = board.pieces[part];
    const form = formOf(piece);
    const traits = layout.catalogue.traits[form];
    const parts = piece & LARGE || part >= layout.over ? partsOf(board, part) : null;
    const slot = parts ? parts[0] : part;
    if (parts) for (const each of parts) this.mark(each);
    else this.mark(slot);

    const points = layout.pointsAt[form] < 0 ? this.gemPoints : layout.pointsAt[form];
    this.log?.push({ type: 'hit', ...spotOf(layout, slot), piece, becomes, points });
    put(board, slot, becomes);
    board.score += points;
    board.work += HIT_WORK;
    if (becomes === EMPTY) board.collected[colorOf(piece)]++;
    if (becomes === EMPTY || traits & COUNTS_HITS) board.gathered[layout.catalogue.kindAt[form]]++;
    if (parts && traits & HIDES) this.updateHiding(parts);
    if (traits & REACTS) this.react(slot, piece, becomes === EMPTY, reacts);
  }

  private react(slot: number, piece: Piece, isDestroyed: boolean, fires: boolean): void {
    const { hitKinds, pending } = this.turn;
    const kind = kindOfPiece(this.board.layout.catalogue, piece);
    if (kind.triggers.unhit.length > 0) hitKinds.push(kind);
    if (!fires) return;
    for (const { effects } of kind.triggers.hit) pending.push({ slot, piece, effects });
    if (isDestroyed) for (const { effects } of kind.triggers.destroyed) pending.push({ slot, piece, effects });
  }

  private mark(slot: number): void {
    struck[slot] = 1;
    const { cleared, layout } = this.board;
    if (cleared) cleared[slot % layout.length] = 1;
  }

  /** Call this after these slots have changed, to hide or show the gems under them. */
  private updateHiding(slots: readonly number[]): void {
    const { board } = this;
    const { layout, pieces } = board;
    for (const cell of slots.map((slot) => slot - layout.over)) {
      if (cell < 0 || cell >= layout.length || !(traitsAt(board, cell) & MATCHES)) continue;
      const gem = pieces[cell];
      if (isHidden(board, cell)) hide(board, cell);
      else pieces[cell] = tinted(kindOfPiece(layout.catalogue, gem), gem, shownColor(gem));
      if (pieces[cell] !== gem) this.log?.push({ type: 'change', ...spotOf(layout, cell), piece: pieces[cell] });
    }
  }
}
