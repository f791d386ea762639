import type { Board } from './board.ts';

const WORDS = 3;
const UNPROVED = 255;

/** What a mate search has proved about positions. A new position simply replaces the one in its slot. */
export class ProofTable {
  /** Per slot: the position's key in two words, then the fewest moves known to win and the most known not to. */
  private readonly entries: Int32Array;
  private readonly mask: number;

  constructor(bits: number) {
    this.entries = new Int32Array(WORDS << bits);
    this.mask = (1 << bits) - 1;
  }

  /** Whether the attacker wins within `moves`, or null if that is not known. */
  verdict(board: Board, moves: number): boolean | null {
    const facts = this.factsOf(board);
    if (moves >= (facts & 255)) return true;
    return moves <= facts >> 8 ? false : null;
  }

  record(board: Board, moves: number, wins: boolean): void {
    const facts = this.factsOf(board);
    const winsIn = wins ? moves : facts & 255;
    const failsIn = wins ? facts >> 8 : moves;
    const slot = this.slotOf(board);
    this.entries[slot] = board.key[0];
    this.entries[slot + 1] = board.key[1];
    this.entries[slot + 2] = winsIn | (failsIn << 8);
  }

  private factsOf(board: Board): number {
    const slot = this.slotOf(board);
    const found = this.entries[slot] === board.key[0] && this.entries[slot + 1] === board.key[1];
    return found ? this.entries[slot + 2] : UNPROVED;
  }

  /** The same pieces with the other side to move get the neighbouring slot. */
  private slotOf(board: Board): number {
    return ((board.key[0] ^ board.side) & this.mask) * WORDS;
  }
}
