import type { Board } from './board.ts';
import { evaluate, MATERIAL } from './evaluate.ts';
import { generateMoves, MAX_MOVES } from './moves.ts';
import { takeBest } from './ordering.ts';
import { originOf, ROLE_BITS, targetOf } from './squares.ts';

const MAX_PLIES = 40;
const MATE = 30_000;
const CAPTURE_SCORE = 1 << 24;

export interface Candidate {
  move: number;
  /** Added to its score: a weak player's misjudgement, or a dislike of repeating. */
  bias: number;
  /** It ends the game in a draw, which only the game's history can tell. */
  draws: boolean;
}

export interface SearchLimits {
  plies: number;
  /** Positions to visit. The deepest search that finishes decides. */
  budget: number;
}

/** The best of one or more candidates, by alpha-beta search with iterative deepening. */
export function bestMove(board: Board, candidates: readonly Candidate[], { plies, budget }: SearchLimits): number {
  const search = new AlphaBeta(board, budget);
  let ordered = candidates;
  for (let depth = 1; depth <= plies && candidates.length > 1; depth++) {
    let best = ordered[0];
    let bestScore = -Infinity;
    for (const candidate of ordered) {
      const floor = Math.max(bestScore - candidate.bias, -2 * MATE);
      const score = candidate.draws ? 0 : search.scoreMove(candidate.move, depth, floor, 2 * MATE, 0, 0);
      if (search.exhausted) return best.move;
      if (score > floor) [best, bestScore] = [candidate, score + candidate.bias];
    }
    ordered = [best, ...ordered.filter((candidate) => candidate !== best)];
  }
  return ordered[0].move;
}

class AlphaBeta {
  private readonly list = new Int32Array(MAX_PLIES * MAX_MOVES);
  private readonly scores = new Int32Array(MAX_PLIES * MAX_MOVES);
  /** By move: how much search it has saved by causing cutoffs elsewhere in the tree. */
  private readonly history = new Int32Array(1 << 16);

  constructor(
    private readonly board: Board,
    private budget: number,
  ) {}

  get exhausted(): boolean {
    return this.budget < 0;
  }

  scoreMove(move: number, depth: number, alpha: number, beta: number, ply: number, start: number): number {
    const undo = this.board.make(move);
    const score = -this.scorePosition(depth - 1, -beta, -alpha, ply + 1, start);
    this.board.unmake(move, undo);
    return score;
  }

  /** Past its depth it follows only captures and answers to check, so that it never judges half an exchange. */
  private scorePosition(depth: number, alpha: number, beta: number, ply: number, start: number): number {
    const { board, list, scores } = this;
    if (--this.budget < 0 || ply === MAX_PLIES) return evaluate(board);
    const capturesOnly = depth <= 0 && !board.inCheck();
    let best = capturesOnly ? evaluate(board) : ply - MATE;
    if (best >= beta) return best;

    const end = generateMoves(board, list, start);
    if (end === start) return ply - MATE;
    for (let index = start; index < end; index++) scores[index] = this.promiseOf(list[index]);
    for (let index = start; index < end; index++) {
      const move = takeBest(list, scores, index, end);
      const captures = board.squares[targetOf(move)] !== 0;
      if (capturesOnly && !captures) break;
      best = Math.max(best, this.scoreMove(move, depth, Math.max(alpha, best), beta, ply, end));
      if (best < beta) continue;
      if (!captures && depth > 0) this.history[move] += depth * depth;
      break;
    }
    return best;
  }

  /** Captures come first: the most valuable victim, taken by the least valuable piece. */
  private promiseOf(move: number): number {
    const { squares } = this.board;
    const victim = squares[targetOf(move)] & ROLE_BITS;
    if (victim === 0) return this.history[move];
    return CAPTURE_SCORE + MATERIAL[victim] * 16 - MATERIAL[squares[originOf(move)] & ROLE_BITS];
  }
}
