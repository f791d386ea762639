import { clamp } from '../../../clamp.ts';
import type { Board } from './board.ts';

// The words of an entry.
const IN_USE = 0;
const KEY_LOW = 1;
const KEY_HIGH = 2;
/** The fewest of the attacker's moves that are known to win. */
export const WINS_IN = 3;
/** The most moves with which a search by checks alone has failed. */
export const FAILS_IN = 4;
/** About how many positions must still be solved to prove a win by checks, and to refute it. 0 until estimated. */
export const PROOF = 5;
export const DISPROOF = 6;
export const ON_PATH = 7;
const WORDS = 8;

/** More moves than any win takes. */
export const NEVER = 255;

const MIN_BITS = 12;
const MAX_BITS = 20;

/** What is known about one side's long wins. Nothing is ever replaced, so a proof can always be followed. */
export class NumberTable {
  readonly words: Int32Array;
  private readonly mask: number;
  private room: number;

  constructor(positions: number) {
    const bits = clamp(Math.ceil(Math.log2(positions + 1)), MIN_BITS, MAX_BITS);
    this.words = new Int32Array(WORDS << bits);
    this.mask = this.words.length - 1;
    this.room = 0.75 * 2 ** bits;
  }

  /** True when searches must stop. There is still room to finish the current line. */
  get isFull(): boolean {
    return this.room < 0;
  }

  /** Where the position's entry starts in `words`. A new one is made if need be. */
  entryOf(board: Board): number {
    const { words } = this;
    const entry = this.find(board);
    if (words[entry + IN_USE] === 0) {
      this.room--;
      words[entry + IN_USE] = 1;
      words[entry + KEY_LOW] = board.key[0];
      words[entry + KEY_HIGH] = board.key[1] ^ board.side;
      words[entry + WINS_IN] = NEVER;
    }
    return entry;
  }

  winsIn(board: Board): number {
    const entry = this.find(board);
    return this.words[entry + IN_USE] === 0 ? NEVER : this.words[entry + WINS_IN];
  }

  recordWin(board: Board, moves: number): void {
    const word = this.entryOf(board) + WINS_IN;
    this.words[word] = Math.min(this.words[word], moves);
  }

  private find(board: Board): number {
    const { words, mask } = this;
    const low = board.key[0];
    const high = board.key[1] ^ board.side;
    let entry = Math.imul(low, WORDS) & mask;
    while (words[entry + IN_USE] === 1 && (words[entry + KEY_LOW] !== low || words[entry + KEY_HIGH] !== high)) {
      entry = (entry + WORDS) & mask;
    }
    return entry;
  }
}
