import { count } from '../../../words.ts';
import type { Problem } from '../../contract.ts';
import { error, problem, warning } from '../../problem.ts';
import { paintedBoard } from '../engine/board.ts';
import type { Layout } from '../engine/layout.ts';
import { colorOf, INGREDIENT, isGem } from '../piece.ts';
import { colorNumber, hasGoal, type ColorName } from '../settings.ts';
import { describeGoal } from '../wording.ts';
import { cellProblems } from './problem.ts';

export function checkGoals(layout: Layout): Problem[] {
  const { goals, stars } = layout.settings;
  const { left } = paintedBoard(layout, 0);
  const problems = goals.flatMap((goal) => {
    if (goal.type === 'collect') return checkSupply(layout, goal.color, goal.amount);
    if (goal.type === 'score' || left[goal.type] > 0) return [];
    return [error('empty-goal', `"${describeGoal(goal)}" is a goal, but the board has no ${goal.type}.`)];
  });
  if (goals.length === 0) problems.push(error('no-goal', 'The level has no goal. Add one under Goals.'));
  if (stars[0] > stars[1] || stars[1] > stars[2]) {
    problems.push(warning('star-order', 'Each star should need at least the score of the one before.'));
  }
  return [...problems, ...checkForgottenGoals(layout)];
}

/** Jelly and ingredients are in nobody's way, so without their goal they do nothing. */
function checkForgottenGoals(layout: Layout): Problem[] {
  const painted = {
    jelly: layout.cells.filter((cell) => layout.jelly[cell]),
    ingredients: layout.cells.filter((cell) => layout.painted[cell] === INGREDIENT),
  };
  return (['jelly', 'ingredients'] as const)
    .filter((type) => !hasGoal(layout.settings, type))
    .flatMap((type) =>
      cellProblems(
        layout,
        painted[type],
        'warning',
        'missing-goal',
        `The board has ${type}, but "${describeGoal({ type })}" is not a goal.`,
      ),
    );
}

function checkSupply(layout: Layout, name: ColorName, amount: number): Problem[] {
  const color = colorNumber(name);
  const isDealt = layout.colors.includes(color);
  if (isDealt && layout.spawners.includes(1)) return [];
  const gems = layout.cells.filter((cell) => {
    const piece = layout.painted[cell];
    return colorOf(piece) === color || (isDealt && isGem(piece) && colorOf(piece) === 0);
  });
  // A special is collected a second time, and making one uses up at least three gems.
  const most = gems.length + Math.floor(gems.length / 3);
  const cause = isDealt ? 'the board has no spawner' : 'the colour is switched off';
  const message = `A goal needs ${count(amount, `${name} gem`)}, but ${name} never spawns: ${cause}, and at most ${count(gems.length, 'gem')} can start as ${name}.`;
  const severity = amount > most ? 'error' : 'warning';
  return gems.length > 0
    ? cellProblems(layout, gems, severity, 'color-never-spawns', message)
    : [problem(severity, 'color-never-spawns', message)];
}
