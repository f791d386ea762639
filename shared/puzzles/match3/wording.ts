import { count } from '../../words.ts';
import type { Goal } from './settings.ts';

/** "Clear the jelly". */
export function describeGoal(goal: Goal): string {
  switch (goal.type) {
    case 'score':
      return `Score ${count(goal.amount, 'point')}`;
    case 'collect':
      return `Collect ${count(goal.amount, `${goal.color} gem`)}`;
    case 'jelly':
      return 'Clear the jelly';
    case 'crates':
      return 'Break the crates';
    case 'spreaders':
      return 'Clear the spreaders';
    case 'ingredients':
      return 'Deliver the ingredients';
  }
}

const units = {
  score: 'point',
  jelly: 'jelly layer',
  crates: 'crate',
  spreaders: 'spreader',
  ingredients: 'ingredient',
};

/** "3 jelly layers". */
export function describeAmount(goal: Goal, amount: number): string {
  return count(amount, goal.type === 'collect' ? `${goal.color} gem` : units[goal.type]);
}

/** "a, b and c". */
export function list(phrases: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(phrases);
}
