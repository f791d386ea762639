import { opposite } from '../pieces.ts';
import type { Board } from './board.ts';
import { MATERIAL } from './evaluate.ts';
import { Exposure } from './exposure.ts';
import { generateMoves, generateUnchecked, hasLegalMove, MAX_MOVES } from './moves.ts';
import { takeBest } from './ordering.ts';
import { ProofTable } from './proof-table.ts';
import { ROLE_BITS, targetOf } from './squares.ts';
import { isSafeFromStalemate } from './stalemate.ts';
import { MAX_WIN_MOVES, type Answer } from './win.ts';

const MAX_PLIES = 2 * MAX_WIN_MOVES;
const MAX_TABLE_BITS = 22;
const CHECK_SCORE = 1 << 20;

/**
 * Proves or refutes forced wins by mate or stalemate, counted in the attacker's moves. Repetition needs no test,
 * because every move of a shortest win brings it nearer.
 *
 * Once `exhausted`, it answers false to everything: true is always a proof, and false is one until then.
 */
export class MateSearch {
  /** The positions visited so far. */
  work = 0;
  private limit: number;
  private readonly table: ProofTable;
  private readonly exposure = new Exposure();
  private readonly list = new Int32Array(MAX_PLIES * MAX_MOVES);
  private readonly scores = new Int32Array(MAX_PLIES * MAX_MOVES);

  /** With `onlyChecks`, the attacker checks with every move that the search chooses, so false proves nothing else. */
  constructor(
    readonly board: Board,
    budget: number,
    private readonly onlyChecks = false,
  ) {
    this.limit = budget;
    this.table = new ProofTable(Math.min(MAX_TABLE_BITS, Math.ceil(Math.log2(budget + 2))));
  }

  get exhausted(): boolean {
    return this.work > this.limit;
  }

  /** Replaces what is left of the budget. */
  allow(budget: number): void {
    this.limit = this.work + budget;
  }

  /** Whether the side to move can force a win in at most `moves`. */
  wins(moves: number, start = 0): boolean {
    const { board, table } = this;
    const known = table.verdict(board, moves);
    if (known !== null) return known;
    if (++this.work > this.limit) return false;

    const wins = moves === 1 ? this.hasMateInOne(start) : this.hasWinningMove(moves, start);
    if (!this.exhausted) table.record(board, moves, wins);
    return wins;
  }

  /** The quickest win, in a position that is known to be won within `most` moves. */
  answer(most: number): Answer {
    let moves = 1;
    while (moves < most && !this.wins(moves)) moves++;
    // Checks come first, as they are the likeliest and the cheapest to try.
    const end = this.generateScored(0);
    const choices = Array.from({ length: end }, (_, index) => takeBest(this.list, this.scores, index, end));
    return { move: choices[choices.findIndex((move) => this.winsWith(move, moves))], moves };
  }

  /** Whether this legal move starts a forced win in at most `moves`. */
  winsWith(move: number, moves: number, start = 0): boolean {
    const undo = this.board.make(move);
    const wins = moves === 1 ? !hasLegalMove(this.board) : this.loses(moves - 1, start);
    this.board.unmake(move, undo);
    return wins;
  }

  /** Whether every move of the side to move lets the other win in at most `moves`. */
  private loses(moves: number, start = 0): boolean {
    const { board, table, list } = this;
    const known = table.verdict(board, moves);
    if (known !== null) return known;
    if (++this.work > this.limit) return false;

    let loses = true;
    const end = this.generateScored(start);
    for (let index = start; index < end && loses; index++) {
      const move = takeBest(list, this.scores, index, end);
      const undo = board.make(move);
      loses = this.wins(moves, end);
      board.unmake(move, undo);
    }
    if (!this.exhausted) table.record(board, moves, loses);
    return loses;
  }

  private hasWinningMove(moves: number, start: number): boolean {
    const end = this.generateScored(start);
    for (let index = start; index < end; index++) {
      const move = takeBest(this.list, this.scores, index, end);
      if (this.onlyChecks && this.scores[index] < CHECK_SCORE) break;
      if (this.winsWith(move, moves, end)) return true;
    }
    return false;
  }

  private hasMateInOne(start: number): boolean {
    const { board, exposure, list } = this;
    const attacker = board.side;
    const defender = opposite(attacker);
    const mustCheck = this.onlyChecks || isSafeFromStalemate(board, defender);
    if (mustCheck) exposure.survey(board, defender);
    const end = generateUnchecked(board, list, start);
    for (let index = start; index < end; index++) {
      const move = list[index];
      if (mustCheck && !(exposure.mayCheck(board, move) && board.inCheckAfter(move, defender))) continue;
      if (this.winsWith(move, 1) && !board.inCheckAfter(move, attacker)) return true;
    }
    return false;
  }

  /** Checks come first for both sides, because they leave the other few replies to search. */
  private generateScored(start: number): number {
    const { board, exposure, list, scores } = this;
    const enemy = opposite(board.side);
    const end = generateMoves(board, list, start);
    exposure.survey(board, enemy);
    for (let index = start; index < end; index++) {
      const move = list[index];
      const checks = exposure.mayCheck(board, move) && board.inCheckAfter(move, enemy);
      scores[index] = MATERIAL[board.squares[targetOf(move)] & ROLE_BITS] + (checks ? CHECK_SCORE : 0);
    }
    return end;
  }
}
