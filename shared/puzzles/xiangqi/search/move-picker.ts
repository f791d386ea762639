import { opposite } from '../pieces.ts';
import type { Board } from './board.ts';
import { MATERIAL } from './evaluate.ts';
import { Exposure } from './exposure.ts';
import { generateMoves, generateUnchecked, MAX_MOVES } from './moves.ts';
import { takeBest } from './ordering.ts';
import { originOf, ROLE_BITS, SQUARES, targetOf, WALL } from './squares.ts';

const FIRST_SCORE = 1 << 26;
const CAPTURE_SCORE = 1 << 24;
const KILLER_SCORE = 1 << 22;
const CHECK_SCORE = 4000;
const MOST_HISTORY = 1 << 14;

/** Lists the moves of each position on an alpha-beta search's path, and learns which to try first. */
export class MovePicker {
  private readonly list: Int32Array;
  /** The lowest bit says that the move gives check. */
  private readonly scores: Int32Array;
  /** By piece and target: how well such a move has done. */
  private readonly history = new Int32Array(WALL * SQUARES);
  /** For each ply, the last two moves that ended a search there without a capture. */
  private readonly killers: Int32Array;
  private readonly exposure = new Exposure();

  constructor(
    private readonly board: Board,
    plies: number,
  ) {
    this.list = new Int32Array(plies * MAX_MOVES);
    this.scores = new Int32Array(plies * MAX_MOVES);
    this.killers = new Int32Array(2 * plies);
  }

  /** Returns how many moves there are. Unless `inCheck`, some may leave the general in check. */
  generate(ply: number, inCheck: boolean, capturesOnly: boolean, first: number): number {
    const { board, exposure, list, scores } = this;
    const enemy = opposite(board.side);
    const start = ply * MAX_MOVES;
    const generated = (inCheck ? generateMoves : generateUnchecked)(board, list, start);
    if (!capturesOnly) exposure.survey(board, enemy);
    let end = start;
    for (let index = start; index < generated; index++) {
      const move = list[index];
      if (capturesOnly && board.squares[targetOf(move)] === 0) continue;
      const checks = !capturesOnly && exposure.mayCheck(board, move) && board.inCheckAfter(move, enemy);
      scores[end] = 2 * (move === first ? FIRST_SCORE : this.promiseOf(move, ply, checks)) + (checks ? 1 : 0);
      list[end++] = move;
    }
    return end - start;
  }

  /** The most promising move after the first `taken` of `count`. */
  take(ply: number, taken: number, count: number): number {
    return takeBest(this.list, this.scores, ply * MAX_MOVES + taken, ply * MAX_MOVES + count);
  }

  /** For a move that was taken. */
  givesCheck(ply: number, taken: number): boolean {
    return (this.scores[ply * MAX_MOVES + taken] & 1) === 1;
  }

  /** For a move without a capture, after it was taken back. */
  learn(move: number, ply: number, depth: number, succeeded: boolean): void {
    const { history, killers } = this;
    const index = this.historyIndex(move);
    const weight = depth > 0 ? Math.min(depth * depth, 250) * (succeeded ? 8 : 2) : 0;
    history[index] += (succeeded ? weight : -weight) - (history[index] * weight) / MOST_HISTORY;
    if (succeeded && killers[2 * ply] !== move) {
      killers[2 * ply + 1] = killers[2 * ply];
      killers[2 * ply] = move;
    }
  }

  private promiseOf(move: number, ply: number, checks: boolean): number {
    const { squares } = this.board;
    const victim = squares[targetOf(move)] & ROLE_BITS;
    if (victim !== 0) return CAPTURE_SCORE + MATERIAL[victim] * 16 - MATERIAL[squares[originOf(move)] & ROLE_BITS];
    if (move === this.killers[2 * ply]) return 2 * KILLER_SCORE;
    if (move === this.killers[2 * ply + 1]) return KILLER_SCORE;
    return this.history[this.historyIndex(move)] + (checks ? CHECK_SCORE : 0);
  }

  private historyIndex(move: number): number {
    return this.board.squares[originOf(move)] * SQUARES + targetOf(move);
  }
}
