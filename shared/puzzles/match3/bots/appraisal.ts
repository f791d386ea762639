import { blastCells, pairingShape, shapeOf } from '../engine/blasts.ts';
import { exchange, type Board } from '../engine/board.ts';
import { LINE, rewardFor, runFrom } from '../engine/lines.ts';
import { isPairing, type Swap } from '../engine/swaps.ts';
import {
  BOMB,
  COLOR_GEM,
  colorOf,
  EMPTY,
  INGREDIENT,
  isBreakable,
  isSpecial,
  SPREADER,
  typeOf,
  type Piece,
} from '../piece.ts';
import { aimsOf, type Aims } from './aims.ts';

/** What swaps are worth at first sight: what they clear at once, before anything falls. */
export class Appraisal {
  readonly aims: Aims;

  constructor(private readonly board: Board) {
    this.aims = aimsOf(board);
  }

  worthOf({ from, to }: Swap): number {
    const { board } = this;
    if (isPairing(board.pieces[from], board.pieces[to]))
      return this.pairingWorth(board.pieces[from], board.pieces[to], to);
    exchange(board, from, to);
    const worth =
      this.matchWorth(from) + this.matchWorth(to) + this.aims.exitGain(from, to) + this.aims.exitGain(to, from);
    exchange(board, from, to);
    return worth;
  }

  /** What a special is worth while it waits on the board. */
  specialWorth(special: Piece): number {
    const cellsCleared = special === COLOR_GEM ? 14 : typeOf(special) === BOMB ? 6 : 5;
    return cellsCleared * this.aims.averageCell;
  }

  private pairingWorth(a: Piece, b: Piece, middle: number): number {
    const shape = pairingShape(a, b);
    const cells = blastCells(this.board, shape, middle, colorOf(a) || colorOf(b));
    const makesSpecials = shape === 'color' && isSpecial(a) && isSpecial(b);
    return this.blastWorth(cells) * (makesSpecials ? 4 : 1);
  }

  private matchWorth(cell: number): number {
    const { pieces, layout } = this.board;
    const { stride } = layout;
    const color = colorOf(pieces[cell]);
    if (color === 0) return 0;
    const left = runFrom(pieces, cell, -1, color);
    const up = runFrom(pieces, cell, -stride, color);
    const across = left + 1 + runFrom(pieces, cell, 1, color);
    const down = up + 1 + runFrom(pieces, cell, stride, color);
    let worth = 0;
    if (across >= LINE) worth += this.lineWorth(cell - left, 1, across);
    if (down >= LINE) worth += this.lineWorth(cell - up * stride, stride, down);
    const reward = rewardFor(across, down, color);
    return reward === EMPTY ? worth : worth + this.specialWorth(reward);
  }

  private lineWorth(start: number, step: number, length: number): number {
    const { pieces, locks, layout } = this.board;
    const sideways = step === 1 ? layout.stride : 1;
    const end = start + length * step;
    let worth = this.breakWorth(start - step) + this.breakWorth(end);
    for (let cell = start; cell < end; cell += step) {
      worth += this.hitWorth(cell) + this.breakWorth(cell - sideways) + this.breakWorth(cell + sideways);
      if (isSpecial(pieces[cell]) && !locks[cell])
        worth += this.blastWorth(blastCells(this.board, shapeOf(pieces[cell]), cell));
    }
    return worth;
  }

  private blastWorth(cells: readonly number[]): number {
    let worth = 0;
    for (const cell of cells) worth += this.hitWorth(cell);
    return worth;
  }

  private breakWorth(cell: number): number {
    return isBreakable(this.board.pieces[cell]) ? this.hitWorth(cell) : 0;
  }

  private hitWorth(cell: number): number {
    const { aims, board } = this;
    const piece = board.pieces[cell];
    if (piece === INGREDIENT) return 0;
    const place = (board.jelly[cell] ? aims.jelly : 0) + (aims.underIngredient.has(cell) ? aims.ingredientStep : 0);
    if (board.locks[cell]) return place + aims.lock;
    if (isBreakable(piece)) return place + (piece === SPREADER ? aims.spreader : aims.crate);
    return piece === EMPTY ? place : place + aims.colors[colorOf(piece)];
  }
}
