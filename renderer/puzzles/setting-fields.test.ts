import { expect, it } from 'vitest';
import { kindNamed } from '../../shared/puzzles/registry.ts';
import { levelProps } from '../session/level-props.ts';
import { board, testSession } from '../session/testing/session.ts';
import { boundField, settingFields } from './setting-fields.ts';

const { defaultSettings } = kindNamed('match3');
const level = (id, settings) => board(id, ['###'], 'match3', { settings: { ...defaultSettings, ...settings } });
const score = (amount) => ({ type: 'score', amount });
const red = { type: 'collect', color: 'red', amount: 5 };

function selection() {
  const { session } = testSession([
    level('a', { stars: [1, 2, 3], goals: [score(10)] }),
    level('b', { stars: [1, 20, 30], goals: [red, score(99)], weights: { ...defaultSettings.weights, blue: 77 } }),
    level('c', { stars: [1, 200, 300], goals: [red] }),
    board('other kind', ['###']),
  ]);
  session.selectLevel('a', ['a', 'b', 'c', 'other kind']);
  const props = () => levelProps(session, session.level, session.selectedLevels);
  return { session, props, all: (key) => props().levels.map(({ settings }) => settings[key]) };
}

it('shows a value as mixed only where the levels differ in it', () => {
  const field = settingFields(selection().props());
  expect(field('moveLimit', 'Moves').mixed).toBe(false);
  expect(field(['stars', 0], '1 star')).toMatchObject({ value: 1, mixed: false });
  expect(field(['stars', 2], '3 stars')).toMatchObject({ value: 3, mixed: true });
});

it('changes one item of a list in every level, as one undo step', () => {
  const { session, props, all } = selection();
  const { pack } = session;
  settingFields(props())(['stars', 2], '3 stars').onChange(900);
  expect(all('stars')).toEqual([
    [1, 2, 900],
    [1, 20, 900],
    [1, 200, 900],
  ]);
  expect(session.pack.levels[3]).toBe(pack.levels[3]);
  session.undo();
  expect(session.pack).toBe(pack);
});

it('changes one key of a nested value', () => {
  const { props, all } = selection();
  const { blue } = defaultSettings.weights;
  settingFields(props())(['weights', 'red'], 'Red').onChange(3);
  expect(all('weights').map((weights) => [weights.red, weights.blue])).toEqual([
    [3, blue],
    [3, 77],
    [3, blue],
  ]);
});

it('finds an item wherever each level has it, and leaves alone a level without it', () => {
  const { props, all } = selection();
  const field = boundField(props(), 'Score', {
    read: ({ goals }) => goals.find(({ type }) => type === 'score')?.amount,
    write: ({ goals }, amount) => ({ goals: goals.map((goal) => (goal.type === 'score' ? score(amount) : goal)) }),
  });
  expect(field).toMatchObject({ value: 10, mixed: true });
  field.onChange(50);
  expect(all('goals')).toEqual([[score(50)], [red, score(50)], [red]]);
});
