import type { Catalogue } from '../catalogue.ts';
import { colorNumber } from '../colors.ts';
import { formOf } from '../piece.ts';
import { asPieceGoal, type Goal, type Scoring } from '../settings.ts';
import type { Board } from './board.ts';
import type { CompiledDrop } from './drops.ts';

/** A goal, compiled. */
export interface Target {
  counts: 'score' | 'color' | 'gathered' | 'left';
  /** The colour's number or the kind's index. A piece that the pack lacks has -1. */
  of: number;
  amount: number;
  /** The drops that bring a limited number more of the piece. */
  arrivals: CompiledDrop[];
}

export function compileGoal(goal: Goal, catalogue: Catalogue, drops: readonly CompiledDrop[]): Target {
  if (goal.type === 'score') return { counts: 'score', of: 0, amount: goal.amount, arrivals: [] };
  if (goal.type === 'collect')
    return { counts: 'color', of: colorNumber(goal.color), amount: goal.amount, arrivals: [] };
  const { piece = '', amount = 'all' } = asPieceGoal(goal) ?? {};
  const of = catalogue.byId.get(piece)?.index ?? -1;
  if (amount !== 'all') return { counts: 'gathered', of, amount, arrivals: [] };
  return {
    counts: 'left',
    of,
    amount: 0,
    arrivals: drops.filter(({ kind, total }) => kind.index === of && total !== null),
  };
}

/** How far the goal is from being met; 0 once it is. */
export function remaining(board: Board, { counts, of, amount, arrivals }: Target): number {
  if (of < 0) return Math.max(1, amount);
  if (counts === 'score') return Math.max(0, amount - board.score);
  if (counts !== 'left') return Math.max(0, amount - (counts === 'color' ? board.collected : board.gathered)[of]);
  let left = board.left[of];
  for (const { index, total, piece } of arrivals) {
    left += ((total ?? 0) - board.dropped[index]) * board.layout.catalogue.shareAt[formOf(piece)];
  }
  return left;
}

export function remainingOfGoals(board: Board): number[] {
  return board.layout.targets.map((target) => remaining(board, target));
}

export function isWon(board: Board): boolean {
  for (const target of board.layout.targets) if (remaining(board, target) > 0) return false;
  return board.lostTo === null;
}

export function isOver(board: Board): boolean {
  return board.movesLeft === 0 || board.stuck || board.lostTo !== null || isWon(board);
}

/** The score of a won game, which the stars go by. */
export function finalScore(score: number, spareMoves: number, { spareMove }: Pick<Scoring, 'spareMove'>): number {
  return score + spareMoves * spareMove;
}

export function starsFor(score: number, thresholds: readonly number[]): number {
  return thresholds.filter((threshold) => score >= threshold).length;
}
