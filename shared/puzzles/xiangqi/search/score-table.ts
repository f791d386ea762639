import type { Board } from './board.ts';

// The words of a slot.
const KEY = 0;
const MOVE = 1;
const SCORE = 2;
/** The depth, and under it the two flags. */
const EXTENT = 3;
const WORDS = 4;

const AT_LEAST = 1;
const AT_MOST = 2;
const MAX_BITS = 18;

/** The scores of an alpha-beta search. They only guide the search, so a new position may replace an old one. */
export class ScoreTable {
  private readonly words: Int32Array;
  private readonly mask: number;

  constructor(positions: number) {
    const bits = Math.min(MAX_BITS, Math.ceil(Math.log2(positions + 2)));
    this.words = new Int32Array(WORDS << bits);
    this.mask = (1 << bits) - 1;
  }

  /** The move that was best there, or 0. */
  bestMove(board: Board): number {
    const slot = this.slotOf(board);
    return this.words[slot + KEY] === board.key[1] ? this.words[slot + MOVE] : 0;
  }

  /** A score from a search at least as deep that says on which side of `beta` the position is, or null. */
  decisiveScore(board: Board, depth: number, beta: number): number | null {
    const { words } = this;
    const slot = this.slotOf(board);
    if (words[slot + KEY] !== board.key[1] || words[slot + EXTENT] >> 2 < depth) return null;
    const score = words[slot + SCORE];
    return words[slot + EXTENT] & (score >= beta ? AT_LEAST : AT_MOST) ? score : null;
  }

  /** `alpha` and `beta` are the bounds that the search began with. */
  record(board: Board, depth: number, move: number, score: number, alpha: number, beta: number): void {
    const { words } = this;
    const slot = this.slotOf(board);
    if (depth <= 0 && words[slot + EXTENT] >> 2 > 0) return;
    words[slot + KEY] = board.key[1];
    words[slot + MOVE] = move;
    words[slot + SCORE] = score;
    words[slot + EXTENT] = (Math.max(depth, 0) << 2) | (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
  }

  private slotOf(board: Board): number {
    return ((board.key[0] ^ board.side) & this.mask) * WORDS;
  }
}
