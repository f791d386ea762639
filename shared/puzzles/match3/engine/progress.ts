import { freshShare, type Catalogue } from '../catalogue.ts';
import { colorNumber } from '../colors.ts';
import { formOf } from '../piece.ts';
import { asPieceGoal, type Goal, type Scoring } from '../settings.ts';
import type { Board } from './board.ts';
import type { CompiledDrop } from './drops.ts';
import { yieldsOf } from './yields.ts';

/** A goal, compiled. */
export interface Target {
  counts: 'score' | 'color' | 'gathered' | 'left';
  /** The colour's number or the kind's index. A piece that the pack lacks has -1. */
  of: number;
  amount: number;
  /** For `left`: the drops that are still to come, and the kinds that leave the piece behind when they are destroyed. */
  arrivals: Source[];
  makers: Source[];
}

/** A drop or a kind, and how much each of its pieces adds to a goal. */
interface Source {
  index: number;
  adds: number;
}

export function compileGoal(goal: Goal, catalogue: Catalogue, drops: readonly CompiledDrop[]): Target {
  const target = (counts: Target['counts'], of: number, amount: number): Target => ({
    counts,
    of,
    amount,
    arrivals: [],
    makers: [],
  });
  if (goal.type === 'score') return target('score', 0, goal.amount);
  if (goal.type === 'collect') return target('color', colorNumber(goal.color), goal.amount);
  const { piece = '', amount = 'all' } = asPieceGoal(goal) ?? {};
  const wanted = catalogue.byId.get(piece);
  if (amount !== 'all') return target('gathered', wanted?.index ?? -1, amount);
  if (!wanted) return target('left', -1, 0);
  const yields = yieldsOf(catalogue, wanted);
  const arrivals = drops.flatMap(({ index, kind, piece: dropped, total }) => {
    const adds = kind === wanted ? catalogue.shareAt[formOf(dropped)] : yields.get(kind);
    return adds && total !== null ? { index, adds } : [];
  });
  const makers = [...yields].map(([{ index }, adds]) => ({ index, adds }));
  return { ...target('left', wanted.index, 0), arrivals, makers };
}

/** How far the goal is from being met; 0 once it is. */
export function remaining(board: Board, { counts, of, amount, arrivals, makers }: Target): number {
  if (of < 0) return Math.max(1, amount);
  if (counts === 'score') return Math.max(0, amount - board.score);
  if (counts !== 'left') return Math.max(0, amount - (counts === 'color' ? board.collected : board.gathered)[of]);
  const { drops, catalogue } = board.layout;
  let left = board.left[of];
  for (const { index, adds } of arrivals) left += ((drops[index].total ?? 0) - board.dropped[index]) * adds;
  for (const { index, adds } of makers)
    left += Math.ceil(board.left[index] / freshShare(catalogue.kinds[index])) * adds;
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

/** The score of a won game, which decides the stars. */
export function finalScore(score: number, spareMoves: number, { spareMove }: Pick<Scoring, 'spareMove'>): number {
  return score + spareMoves * spareMove;
}

export function starsFor(score: number, thresholds: readonly number[]): number {
  return thresholds.filter((threshold) => score >= threshold).length;
}
