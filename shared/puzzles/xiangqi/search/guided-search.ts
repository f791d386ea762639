import { CANNON, HORSE, opposite, type Side } from '../pieces.ts';
import { ARMY_SIZE, type Board } from './board.ts';
import { CheckSearch } from './check-search.ts';
import { MATERIAL } from './evaluate.ts';
import { MovePicker } from './move-picker.ts';
import { NumberTable } from './number-table.ts';
import { pressure } from './pressure.ts';
import { ScoreTable } from './score-table.ts';
import { ROLE_BITS, targetOf } from './squares.ts';
import { MAX_WIN_MOVES } from './win.ts';

/** The score of a proved win for the attacker, and of nothing else. */
const PROVED = 30_000;
/** The attacker seems to be mated. */
const MATED = 20_000;
/** What a repetition costs the attacker, who can prove nothing by it. */
const REPEATED = 1000;
/** About the most that the score changes by in a ply without a capture. */
const MARGIN = 150;
const MAX_PLIES = 2 * MAX_WIN_MOVES;
const MAX_DEPTH = 80;
/** A check with no more replies than this does not use up depth. */
const FEW_REPLIES = 3;
const LOGS = Float32Array.from({ length: 256 }, (_, value) => Math.log(value));

/**
 * Finds wins that need moves without check. It is a selective alpha-beta search, as in an engine, that asks in every
 * position whether a run of checks mates.
 *
 * Scores only choose what to try. A win is recorded only where one move of the attacker, or every move of the defender,
 * leads to a recorded win. So whatever is pruned can hide a win, but never make one up.
 */
export class GuidedSearch {
  private visited = 0;
  private limit = 0;
  private readonly counterChecks: CheckSearch;
  private readonly scores: ScoreTable;
  private readonly picker: MovePicker;
  private readonly path = new Int32Array(MAX_PLIES);

  /** `checks` writes to `wins` too. `budget` is about all the work that it will be given. */
  constructor(
    private readonly board: Board,
    private readonly attacker: Side,
    private readonly wins: NumberTable,
    private readonly checks: CheckSearch,
    budget: number,
  ) {
    this.counterChecks = new CheckSearch(board, opposite(attacker), new NumberTable(budget / 4));
    this.scores = new ScoreTable(budget);
    this.picker = new MovePicker(board, MAX_PLIES);
  }

  /** The positions visited so far, with those of the searches for checks. */
  get work(): number {
    return this.visited + this.checks.work + this.counterChecks.work;
  }

  /** Whether the attacker is found to win within `moves` more of his own. Either side may be to move. */
  proves(moves: number, budget: number): boolean {
    this.limit = this.work + budget;
    for (let depth = 1; depth <= MAX_DEPTH && !this.isSpent; depth++) {
      if (Math.abs(this.score(depth, moves, -PROVED, PROVED, 0, false)) === PROVED) break;
    }
    return this.wins.winsIn(this.board) <= moves;
  }

  private get isSpent(): boolean {
    return this.work >= this.limit || this.wins.isFull;
  }

  /** Scores the position for the side to move. It first looks for a reason to skip searching the moves. */
  private score(depth: number, moves: number, alpha: number, beta: number, ply: number, mayPass: boolean): number {
    const { board } = this;
    const attacks = board.side === this.attacker;
    const inCheck = board.inCheck();
    const estimate = attacks ? pressure(board, this.attacker) : 0 - pressure(board, this.attacker);
    const isNarrow = beta - alpha === 1;
    this.visited++;
    if (depth <= 0 && !inCheck && estimate >= beta) return estimate;
    if (this.wins.winsIn(board) <= moves) return attacks ? PROVED : -PROVED;
    if (this.isSpent || ply === MAX_PLIES || (attacks && moves === 0)) return 0;
    if (this.repeats(ply)) return attacks ? -REPEATED : REPEATED;
    const known = isNarrow ? this.scores.decisiveScore(board, depth, beta) : null;
    if (known !== null) return known;

    const probe = 8 * (depth * depth + 1);
    if (attacks && depth >= 1 && this.checks.proves(moves, probe)) return PROVED;
    if (!attacks && depth >= 2 && this.counterChecks.proves(MAX_WIN_MOVES, probe)) return MATED;
    // A threat of mate is as forcing as a check, so it does not use up depth either.
    if (!attacks && !inCheck && mayPass && depth >= 1 && this.isThreatened(moves, 8 * (depth + 1))) {
      return this.scoreMoves(depth + 1, moves, alpha, beta, ply, estimate, false, true);
    }
    if (depth > 0 && !inCheck && isNarrow && estimate >= beta && Math.abs(beta) < MATED) {
      if (depth <= 3 && estimate - MARGIN * depth >= beta) return estimate;
      if (mayPass && depth >= 2 && this.canPass(depth, moves, beta, ply)) return beta;
    }
    return this.scoreMoves(depth, moves, alpha, beta, ply, estimate, inCheck, inCheck);
  }

  /** Past its depth it follows only captures and answers to check. Where `isForced`, no move is left out. */
  private scoreMoves(
    depth: number,
    moves: number,
    alpha: number,
    beta: number,
    ply: number,
    estimate: number,
    inCheck: boolean,
    isForced: boolean,
  ): number {
    const { board, picker, wins } = this;
    const attacks = board.side === this.attacker;
    const proved = attacks ? PROVED : -PROVED;
    const capturesOnly = depth <= 0 && !inCheck;
    let bestMove = this.scores.bestMove(board);
    const count = picker.generate(ply, inCheck, capturesOnly, bestMove);
    const next = inCheck && depth > 0 && count <= FEW_REPLIES ? depth : depth - 1;
    let best = capturesOnly ? estimate : attacks ? -MATED : -PROVED;
    let longest = 0;
    for (let taken = 0, tried = 0; taken < count && best < beta; taken++) {
      const move = picker.take(ply, taken, count);
      const victim = board.squares[targetOf(move)] & ROLE_BITS;
      const floor = Math.max(alpha, best);
      const isCalm = !isForced && victim === 0 && !picker.givesCheck(ply, taken);
      if (capturesOnly && floor < MATED && estimate + MATERIAL[victim] + 200 < floor) continue;
      if (isCalm && beta - alpha === 1 && best > -MATED) {
        if (tried > depth * depth + 3 || (depth <= 3 && estimate + MARGIN * depth <= floor)) continue;
      }
      if (!inCheck && board.inCheckAfter(move, board.side)) continue;

      const undo = board.make(move);
      const reduction = tried === 0 || capturesOnly ? -1 : reductionOf(depth, tried, isCalm);
      const score = this.scoreMove(next, reduction, attacks ? moves - 1 : moves, floor, beta, ply + 1);
      if (score === proved) longest = Math.max(longest, wins.winsIn(board));
      board.unmake(move, undo);
      tried++;
      if (victim === 0) picker.learn(move, ply, depth, score >= beta);
      if (score > floor) bestMove = move;
      best = Math.max(best, score);
    }
    if (best === proved) wins.recordWin(board, attacks ? longest + 1 : longest);
    else if (!this.isSpent) this.scores.record(board, depth, bestMove, best, alpha, beta);
    return best;
  }

  /** The score of the move just made. Unless `reduction` is negative, it must first pass cheaper tests. */
  private scoreMove(depth: number, reduction: number, moves: number, alpha: number, beta: number, ply: number): number {
    if (reduction > 0) {
      const score = 0 - this.score(Math.max(1, depth - reduction), moves, -1 - alpha, 0 - alpha, ply, true);
      if (score <= alpha || score === PROVED) return score;
    }
    if (reduction >= 0) {
      const score = 0 - this.score(depth, moves, -1 - alpha, 0 - alpha, ply, true);
      if (score <= alpha || score >= beta) return score;
    }
    return 0 - this.score(depth, moves, 0 - beta, 0 - alpha, ply, true);
  }

  private repeats(ply: number): boolean {
    const key = (this.path[ply] = this.board.key[0] ^ this.board.side);
    for (let earlier = ply - 4; earlier >= 0; earlier -= 2) if (this.path[earlier] === key) return true;
    return false;
  }

  /** Whether a run of checks would mate the defender if he did not move. */
  private isThreatened(moves: number, budget: number): boolean {
    this.board.pass();
    const mates = this.checks.proves(moves, budget);
    this.board.pass();
    return mates;
  }

  /** Whether the side to move would reach `beta` even without moving. With only weak pieces, having to move may hurt. */
  private canPass(depth: number, moves: number, beta: number, ply: number): boolean {
    const { board } = this;
    if (!hasStrongPiece(board)) return false;
    board.pass();
    const score = 0 - this.score(depth - 3 - (depth >> 2), moves, 0 - beta, 1 - beta, ply + 1, false);
    board.pass();
    return score >= beta;
  }
}

/** By how many plies a move that comes late in the order is searched less deeply at first. */
function reductionOf(depth: number, tried: number, isCalm: boolean): number {
  if (depth < 3 || tried < 2) return 0;
  return Math.max(0, Math.floor((LOGS[depth] * LOGS[tried]) / 1.4 + (isCalm ? 0.7 : -0.7)));
}

function hasStrongPiece({ armies, squares, side }: Board): boolean {
  for (let slot = side * ARMY_SIZE + 1; slot < (side + 1) * ARMY_SIZE; slot++) {
    const role = squares[armies[slot]] & ROLE_BITS;
    if (role >= HORSE && role <= CANNON) return true;
  }
  return false;
}
