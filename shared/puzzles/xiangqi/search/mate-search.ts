import { opposite } from '../pieces.ts';
import type { Board } from './board.ts';
import { MATERIAL } from './evaluate.ts';
import { Exposure } from './exposure.ts';
import { generateMoves, generateUnchecked, hasLegalMove, MAX_MOVES } from './moves.ts';
import { takeBest } from './ordering.ts';
import { ProofTable } from './proof-table.ts';
import { ROLE_BITS, targetOf } from './squares.ts';
import { isSafeFromStalemate } from './stalemate.ts';

const MAX_PLIES = 32;
const MAX_TABLE_BITS = 22;
const CHECK_SCORE = 1 << 20;

/**
 * Proves or refutes forced wins by mate or stalemate, counted in the attacker's moves. Repetition needs no test,
 * because every move of a shortest win brings it nearer.
 *
 * Once `exhausted`, it answers false to everything: true is always a proof, and false is one until then.
 */
export class MateSearch {
  /** Positions that it may still visit. */
  private budget: number;
  private readonly table: ProofTable;
  private readonly exposure = new Exposure();
  private readonly list = new Int32Array(MAX_PLIES * MAX_MOVES);
  private readonly scores = new Int32Array(MAX_PLIES * MAX_MOVES);

  /** With `checksOnly` the attacker tries nothing but checks, which finds long wins quickly and refutes none. */
  constructor(
    readonly board: Board,
    budget: number,
    private readonly checksOnly = false,
  ) {
    this.budget = budget;
    this.table = new ProofTable(Math.min(MAX_TABLE_BITS, Math.ceil(Math.log2(budget + 2))));
  }

  get exhausted(): boolean {
    return this.budget < 0;
  }

  /** For following a win that is already proved, which is bounded work. */
  liftBudget(): void {
    this.budget = Infinity;
  }

  /** Whether the side to move can force a win in at most `moves`. */
  private wins(moves: number, start = 0): boolean {
    const { board, table } = this;
    const known = table.verdict(board, moves);
    if (known !== null) return known;
    if (--this.budget < 0) return false;

    const wins = moves === 1 ? this.hasMateInOne(start) : this.hasWinningMove(moves, start);
    if (!this.exhausted) table.record(board, moves, wins);
    return wins;
  }

  /** The fewest moves in which the side to move forces a win; Infinity if that is more than `most`. */
  distance(most: number): number {
    for (let moves = 1; moves <= most; moves++) {
      if (this.wins(moves)) return moves;
    }
    return Infinity;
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
    if (--this.budget < 0) return false;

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
      if (this.checksOnly && !this.board.inCheckAfter(move, opposite(this.board.side))) return false;
      if (this.winsWith(move, moves, end)) return true;
    }
    return false;
  }

  private hasMateInOne(start: number): boolean {
    const { board, exposure, list } = this;
    const attacker = board.side;
    const defender = opposite(attacker);
    const mustCheck = isSafeFromStalemate(board, defender);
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
