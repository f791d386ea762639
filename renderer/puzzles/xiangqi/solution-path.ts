import type { SolutionStep } from '../../../shared/puzzles/xiangqi/solution.ts';

/** A place in a solution: one whole line, and how much of it is on the board. */
export interface SolutionPath {
  /** For each of the defender's turns, the place of his move among that step's defences. The longest is 0. */
  choices: readonly number[];
  /** How many moves of both sides are played. */
  plies: number;
}

/** The steps of the line, to its end. */
export function stepsOn(tree: readonly SolutionStep[], { choices }: SolutionPath): SolutionStep[] {
  const steps = [tree[0]];
  for (let turn = 0; steps[turn].defences.length > 0; turn++) {
    steps.push(tree[steps[turn].defences[choices.at(turn) ?? 0].answer]);
  }
  return steps;
}

export function movesOn(tree: readonly SolutionStep[], path: SolutionPath): string[] {
  return stepsOn(tree, path).flatMap(({ move, defences }, turn) =>
    defences.length > 0 ? [move, defences[path.choices.at(turn) ?? 0].move] : [move],
  );
}

/** The defender's turn that comes next, or was just played. */
export function turnOf({ plies }: SolutionPath): number {
  return Math.max(0, Math.floor((plies - 1) / 2));
}

/** Plays another defence at that turn. The line goes on with the longest ones. */
export function withDefence(path: SolutionPath, choice: number): SolutionPath {
  const turn = turnOf(path);
  const earlier = Array.from({ length: turn }, (_, index) => path.choices.at(index) ?? 0);
  return { choices: [...earlier, choice], plies: 2 * turn + 2 };
}
