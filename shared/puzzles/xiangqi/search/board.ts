import { hash } from '../../../random.ts';
import {
  CANNON,
  CHARIOT,
  GENERAL,
  HORSE,
  opposite,
  roleOf,
  sideOf,
  SOLDIER,
  type Setup,
  type Side,
} from '../pieces.ts';
import {
  contentOf,
  DIAGONAL,
  flagOf,
  FORWARD,
  HORSE_ATTACKS,
  originOf,
  squareOf,
  SQUARES,
  STRAIGHT,
  targetOf,
  WALL,
} from './squares.ts';

export const ARMY_SIZE = 16;

const zobristKeys = (seed: number): Int32Array =>
  Int32Array.from({ length: WALL * SQUARES }, (_, index) => (index < SQUARES ? 0 : hash(hash(seed, index), index)));
const LOW_KEYS = zobristKeys(1);
const HIGH_KEYS = zobristKeys(2);

/** A position for making and unmaking moves, without checks. Each side must have a legal set of pieces. */
export class Board {
  readonly squares = new Uint8Array(SQUARES).fill(WALL);
  /** Each side's pieces as squares, the general first, with 0 for a captured piece. */
  readonly armies = new Uint8Array(2 * ARMY_SIZE);
  private readonly slotAt = new Uint8Array(SQUARES);
  /** A 64-bit hash of the pieces, without the side to move. */
  readonly key = new Int32Array(2);
  side: Side;

  constructor({ pieces, side }: Setup) {
    this.side = side;
    const nextSlot = [1, ARMY_SIZE + 1];
    pieces.forEach((piece, point) => {
      const square = squareOf(point);
      this.squares[square] = contentOf(piece);
      if (piece === 0) return;
      this.place(roleOf(piece) === GENERAL ? sideOf(piece) * ARMY_SIZE : nextSlot[sideOf(piece)]++, square);
      this.toggleKey(contentOf(piece), square);
    });
  }

  generalOf(side: Side): number {
    return this.armies[side * ARMY_SIZE];
  }

  /** Returns what `unmake` needs to restore a captured piece. */
  make(move: number): number {
    const from = originOf(move);
    const to = targetOf(move);
    const captured = this.squares[to];
    const capturedSlot = this.slotAt[to];
    if (captured !== 0) {
      this.armies[capturedSlot] = 0;
      this.toggleKey(captured, to);
    }
    this.shift(from, to);
    return captured | (capturedSlot << 8);
  }

  unmake(move: number, undo: number): void {
    const to = targetOf(move);
    const captured = undo & 255;
    this.shift(to, originOf(move));
    if (captured !== 0) {
      this.squares[to] = captured;
      this.place(undo >> 8, to);
      this.toggleKey(captured, to);
    }
  }

  /** Passes the turn, which the rules do not allow. Calling it again undoes it. */
  pass(): void {
    this.side = opposite(this.side);
  }

  /** Makes the move, calls `look`, and unmakes the move. */
  after<Result>(move: number, look: () => Result): Result {
    const undo = this.make(move);
    const result = look();
    this.unmake(move, undo);
    return result;
  }

  inCheck(side: Side = this.side): boolean {
    return this.isAttacked(this.generalOf(side), side);
  }

  /** Whether `side` would be in check after this move, which may be either side's. */
  inCheckAfter(move: number, side: Side): boolean {
    const { squares } = this;
    const from = originOf(move);
    const to = targetOf(move);
    const captured = squares[to];
    const general = this.generalOf(side);
    squares[to] = squares[from];
    squares[from] = 0;
    const attacked = this.isAttacked(general === from ? to : general, side);
    squares[from] = squares[to];
    squares[to] = captured;
    return attacked;
  }

  /** For a square in the palace of `side`, which enemy advisors and elephants never reach. */
  private isAttacked(square: number, side: Side): boolean {
    const { squares } = this;
    const enemy = flagOf(opposite(side));
    for (let direction = 0; direction < 4; direction++) {
      const step = STRAIGHT[direction];
      let at = square + step;
      if (squares[at] === (enemy | SOLDIER) && step !== -FORWARD[side]) return true;
      while (squares[at] === 0) at += step;
      const first = squares[at];
      if (first === (enemy | CHARIOT) || first === (enemy | GENERAL)) return true;
      if (first === WALL) continue;
      do at += step;
      while (squares[at] === 0);
      if (squares[at] === (enemy | CANNON)) return true;
    }
    for (let jump = 0; jump < 8; jump++) {
      if (squares[square + HORSE_ATTACKS[jump]] === (enemy | HORSE) && squares[square + DIAGONAL[jump >> 1]] === 0) {
        return true;
      }
    }
    return false;
  }

  private shift(from: number, to: number): void {
    const content = this.squares[from];
    this.squares[to] = content;
    this.squares[from] = 0;
    this.place(this.slotAt[from], to);
    this.toggleKey(content, from);
    this.toggleKey(content, to);
    this.side = opposite(this.side);
  }

  private place(slot: number, square: number): void {
    this.armies[slot] = square;
    this.slotAt[square] = slot;
  }

  private toggleKey(content: number, square: number): void {
    this.key[0] ^= LOW_KEYS[content * SQUARES + square];
    this.key[1] ^= HIGH_KEYS[content * SQUARES + square];
  }
}
