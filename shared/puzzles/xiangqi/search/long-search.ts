import type { Side } from '../pieces.ts';
import type { Board } from './board.ts';
import { CheckSearch } from './check-search.ts';
import { GuidedSearch } from './guided-search.ts';
import { legalMoves } from './moves.ts';
import { NumberTable } from './number-table.ts';
import type { Answer } from './win.ts';

/** The work spent on making each answer of a solution shorter. */
const POLISH_BUDGET = 300;

/**
 * Finds one side's long wins: by checks alone if it can, and else with other moves too. Every win that it finds is
 * forced, but there may be a shorter one, and finding none proves nothing.
 */
export class LongSearch {
  private readonly wins: NumberTable;
  private readonly checks: CheckSearch;
  private readonly guided: GuidedSearch;

  /** `budget` is about all the work that it will be given. */
  constructor(
    readonly board: Board,
    attacker: Side,
    budget: number,
  ) {
    this.wins = new NumberTable(2 * budget);
    this.checks = new CheckSearch(board, attacker, this.wins);
    this.guided = new GuidedSearch(board, attacker, this.wins, this.checks, budget);
  }

  /** The positions visited so far. */
  get work(): number {
    return this.guided.work;
  }

  /** The moves in the shortest win by checks that it finds within `most`, or in one known already, or Infinity. */
  distanceByChecks(most: number, budget: number): number {
    return this.shorten(this.checks, most, budget);
  }

  /** Like `distanceByChecks`, but with any moves. It is already known that no win takes `cleared` moves or fewer. */
  distance(most: number, budget: number, cleared = 0): number {
    const end = this.work + budget;
    const byChecks = this.distanceByChecks(most, budget / 2);
    return Math.min(byChecks, this.shorten(this.guided, Math.min(most, byChecks - 1), end - this.work, cleared));
  }

  /** Whether this move of the attacker is found to start a win within `moves`. */
  winsWith(move: number, moves: number, budget: number): boolean {
    const { board, wins } = this;
    const rest = board.after(move, () => (this.guided.proves(moves - 1, budget) ? wins.winsIn(board) : Infinity));
    if (rest < moves) wins.recordWin(board, rest + 1);
    return rest < moves;
  }

  /**
   * Proves as much as it can of a line that starts with the attacker's move. It works backwards, as each proof helps
   * the one before.
   */
  follow(line: readonly number[], most: number, budget: number): boolean {
    if (line.length === 0) return true;
    const { board } = this;
    const end = this.work + budget;
    const [move, reply, ...rest] = line;
    const followRest = (): boolean => board.after(reply, () => this.follow(rest, most - 1, budget));
    if (rest.length > 0 && (most === 1 || !board.after(move, followRest))) return false;
    return this.winsWith(move, most, end - this.work);
  }

  /** The attacker's quickest known move, in a position that is known to be won. */
  answer(): Answer {
    const { board, wins } = this;
    this.distanceByChecks(wins.winsIn(board), POLISH_BUDGET);
    return legalMoves(board)
      .map((move) => ({ move, moves: board.after(move, () => wins.winsIn(board)) + 1 }))
      .reduce((best, other) => (other.moves < best.moves ? other : best));
  }

  private shorten(search: CheckSearch | GuidedSearch, most: number, budget: number, cleared = 0): number {
    const start = this.work;
    let found = Infinity;
    let allowed = budget;
    for (let bound = most; bound > cleared && search.proves(bound, allowed); bound = found - 1) {
      found = this.wins.winsIn(this.board);
      // The last try always fails, so a try gets only a few times the work that success has taken.
      const spent = this.work - start;
      allowed = Math.min(budget - spent, Math.max(budget / 10, Math.min(budget / 3, 4 * spent)));
    }
    return found;
  }
}
