import { opposite, type Side } from '../pieces.ts';
import type { Board } from './board.ts';
import { Exposure } from './exposure.ts';
import { generateMoves, generateUnchecked, MAX_MOVES } from './moves.ts';
import { DISPROOF, FAILS_IN, NEVER, ON_PATH, PROOF, WINS_IN, type NumberTable } from './number-table.ts';
import { MAX_WIN_MOVES } from './win.ts';

const SOLVED = 1 << 28;
const LIST_SIZE = (2 * MAX_WIN_MOVES + 2) * MAX_MOVES;
/**
 * A move is followed until it looks this much worse than the next best, so that the search seldom switches between
 * moves.
 */
const PATIENCE = 1.5;

/**
 * Finds mates in which every move of the attacker is a check. It is a depth-first proof-number search: it always
 * follows the line that leaves the defender the fewest replies.
 *
 * Only its wins are facts. A position wins in N only through positions that win in fewer, so no line of a proof repeats
 * a position, and the proof holds however the position was reached. A repetition counts as a failure, and the table
 * carries that to other paths where it may be untrue. So a failure says only that no win was found.
 */
export class CheckSearch {
  /** The positions whose moves it has generated so far. */
  work = 0;
  private limit = 0;
  private readonly exposure = new Exposure();
  private readonly list = new Int32Array(LIST_SIZE);
  /** For each move of `list`, the entry of the position that it leads to. */
  private readonly entries = new Int32Array(LIST_SIZE);

  constructor(
    private readonly board: Board,
    private readonly attacker: Side,
    private readonly table: NumberTable,
  ) {}

  /** Whether the attacker, who is to move, is found to win within `moves`. */
  proves(moves: number, budget: number): boolean {
    const { table, board } = this;
    if (table.isFull) return table.winsIn(board) <= moves;
    const entry = this.visit(0);
    this.limit = this.work + budget;
    if (table.words[entry + WINS_IN] > moves && table.words[entry + FAILS_IN] < moves) {
      this.search(entry, moves, SOLVED, SOLVED, 0);
    }
    return table.words[entry + WINS_IN] <= moves;
  }

  /**
   * Works on a position until it is solved or one of its numbers reaches its bound. `own` is the number for the side
   * to move, which needs one good move, and `other` is for the side that must meet them all.
   */
  private search(entry: number, moves: number, ownBound: number, otherBound: number, start: number): void {
    const { board, list, entries, table } = this;
    const { words } = table;
    const attacks = board.side === this.attacker;
    const end = this.expand(attacks, start);
    const left = attacks ? moves - 1 : moves;
    const ownWord = attacks ? PROOF : DISPROOF;
    const otherWord = attacks ? DISPROOF : PROOF;
    words[entry + ON_PATH] = 1;
    for (;;) {
      let own = SOLVED;
      let second = SOLVED;
      let other = 0;
      let best = start;
      for (let index = start; index < end && own > 0; index++) {
        const child = entries[index];
        const wins = words[child + WINS_IN] <= left;
        if (wins || words[child + FAILS_IN] >= left || words[child + ON_PATH] === 1) {
          if (wins === attacks) own = 0;
          continue;
        }
        other += words[child + otherWord];
        const number = words[child + ownWord];
        second = Math.min(second, Math.max(own, number));
        if (number < own) {
          own = number;
          best = index;
        }
      }
      if (own === 0 || other === 0) {
        this.settle(entry, attacks, attacks === (own === 0), left, start, end);
        break;
      }
      words[entry + ownWord] = own;
      words[entry + otherWord] = other = Math.min(other, SOLVED - 1);
      if (own >= ownBound || other >= otherBound || this.work >= this.limit || table.isFull) break;

      const child = entries[best];
      const undo = board.make(list[best]);
      const childOwnBound = otherBound - other + words[child + otherWord];
      this.search(child, left, childOwnBound, Math.min(ownBound, Math.floor(second * PATIENCE) + 1), end);
      board.unmake(list[best], undo);
    }
    words[entry + ON_PATH] = 0;
  }

  /** Records a result, for as many moves as the positions that follow allow. */
  private settle(entry: number, attacks: boolean, wins: boolean, left: number, start: number, end: number): void {
    const { words } = this.table;
    let moves = attacks ? NEVER : 0;
    for (let index = start; index < end; index++) {
      const child = this.entries[index];
      const repeats = words[child + ON_PATH] === 1 && words[child + WINS_IN] > left;
      const known = wins ? words[child + WINS_IN] : repeats ? NEVER : words[child + FAILS_IN];
      moves = attacks ? Math.min(moves, known + 1) : Math.max(moves, known);
    }
    if (wins) words[entry + WINS_IN] = moves;
    else words[entry + FAILS_IN] = Math.min(moves, words[entry + WINS_IN] - 1);
  }

  /** Lists the moves to try and their entries from `start`, and returns where they end. */
  private expand(attacks: boolean, start: number): number {
    const { board, exposure, list, entries } = this;
    const defender = opposite(this.attacker);
    // Few moves give check, so only those are tested for legality.
    const generated = (attacks ? generateUnchecked : generateMoves)(board, list, start);
    this.work++;
    if (attacks) exposure.survey(board, defender);
    let end = start;
    for (let index = start; index < generated; index++) {
      const move = list[index];
      if (attacks && !(exposure.mayCheck(board, move) && board.inCheckAfter(move, defender))) continue;
      if (attacks && board.inCheckAfter(move, this.attacker)) continue;
      const undo = board.make(move);
      entries[end] = this.visit(generated);
      board.unmake(move, undo);
      list[end++] = move;
    }
    return end;
  }

  /** The position's entry, with a first estimate if it has none. `list` is free from `start`. */
  private visit(start: number): number {
    const { board, table } = this;
    const { words } = table;
    const entry = table.entryOf(board);
    if (words[entry + DISPROOF] !== 0) return entry;
    words[entry + PROOF] = words[entry + DISPROOF] = 1;
    if (board.side !== this.attacker) {
      words[entry + PROOF] = generateMoves(board, this.list, start) - start;
      if (words[entry + PROOF] === 0) words[entry + WINS_IN] = 0;
      this.work++;
    }
    return entry;
  }
}
