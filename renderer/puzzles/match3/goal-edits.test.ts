import { expect, test } from 'vitest';
import { defaultSettings } from '../../../shared/puzzles/match3/settings.ts';
import { goalRows, withAddedGoal, withAmount, withRowChanged } from './goal-edits.ts';

const red = (amount) => ({ type: 'collect', color: 'red', amount });
const level = (...goals) => ({ ...defaultSettings, goals });

test('goals about one thing share a row, whatever their place, form or amount', () => {
  const crates = { type: 'piece', piece: 'crate', amount: 4 };
  const rows = goalRows([level(red(5), { type: 'crates' }), level(crates, red(9), red(1))]);
  expect(rows.map(({ goals }) => goals)).toEqual([[red(5), red(9)], [{ type: 'crates' }, crates], [red(1)]]);
});

test('an edit changes one goal, and leaves a level without it alone', () => {
  const levels = [level(red(5), { type: 'jelly' }), level({ type: 'crates' }, red(9)), level({ type: 'jelly' })];
  const [{ key }] = goalRows(levels);
  const changed = (change) => levels.map((own) => withRowChanged(own, key, change).goals);
  expect(changed((goal) => withAmount(goal, 7))).toEqual([
    [red(7), { type: 'jelly' }],
    [{ type: 'crates' }, red(7)],
    [{ type: 'jelly' }],
  ]);
  expect(changed(() => null)).toEqual([[{ type: 'jelly' }], [{ type: 'crates' }], [{ type: 'jelly' }]]);
});

test('adding a goal keeps the amount of a level that has it', () => {
  expect(withAddedGoal(level(red(5)), red(30)).goals).toEqual([red(5)]);
  expect(withAddedGoal(level({ type: 'jelly' }), red(30)).goals).toEqual([{ type: 'jelly' }, red(30)]);
});

test('a new level’s score goal gives way to another, except in a selection of levels', () => {
  const [score] = defaultSettings.goals;
  expect(withAddedGoal(level(score), red(30)).goals).toEqual([red(30)]);
  expect(withAddedGoal(level(score), red(30), true).goals).toEqual([score, red(30)]);
});

test('a built-in goal returns to its short form with "all"', () => {
  const some = withAmount({ type: 'crates' }, 3);
  expect(some).toEqual({ type: 'piece', piece: 'crate', amount: 3 });
  expect(withAmount(some, 'all')).toEqual({ type: 'crates' });
});
