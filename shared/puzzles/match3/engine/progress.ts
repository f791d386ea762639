import { colorNumber, type Goal } from '../settings.ts';
import type { Board } from './board.ts';

export const points = {
  /** Times the cascade's depth, up to `deepestCascade`. */
  gem: 20,
  deepestCascade: 5,
  obstacle: 50,
  special: 100,
  ingredient: 500,
  spareMove: 250,
} as const;

/** How far the goal is from being met; 0 once it is. */
export function remaining(board: Board, goal: Goal): number {
  switch (goal.type) {
    case 'score':
      return Math.max(0, goal.amount - board.score);
    case 'collect':
      return Math.max(0, goal.amount - board.collected[colorNumber(goal.color)]);
    default:
      return board.left[goal.type];
  }
}

export function remainingOfGoals(board: Board): number[] {
  return board.layout.settings.goals.map((goal) => remaining(board, goal));
}

export function isWon(board: Board): boolean {
  return board.layout.settings.goals.every((goal) => remaining(board, goal) === 0);
}

export function isOver(board: Board): boolean {
  return board.movesLeft === 0 || board.stuck || isWon(board);
}

/** The score of a won game, which the stars go by. */
export function finalScore(score: number, spareMoves: number): number {
  return score + spareMoves * points.spareMove;
}

export function starsFor(score: number, thresholds: readonly number[]): number {
  return thresholds.filter((threshold) => score >= threshold).length;
}
