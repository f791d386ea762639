import { expect, test } from 'vitest';
import { offeredGoals, possibleGoals, withGoal, withGoals } from './goals.ts';
import { defaultSettings } from './settings.ts';
import { contextWith, levelOf } from './testing/boards.ts';
import { context } from './testing/own-pieces.ts';
import { block, on } from './testing/play.ts';

test('what is painted offers its goal, and taking it drops only an untouched score goal', () => {
  const level = levelOf({ pieces: ['1#...'], own: ['..bm'], key: { m: { piece: 'ready-mailbox' } } }, {}, context);
  const offered = offeredGoals(level, context);
  expect(offered).toEqual([
    { type: 'crates' },
    { type: 'piece', piece: 'b', amount: 'all' },
    { type: 'piece', piece: 'ready-letter', amount: 10 },
  ]);
  expect(withGoal(defaultSettings, offered[0]).goals).toEqual([offered[0]]);
  expect(withGoal(level.settings, offered[0]).goals).toHaveLength(2);
});

test('the stars follow the goals until they are set by hand', () => {
  const cleared = withGoal(defaultSettings, { type: 'crates' });
  expect(cleared.stars).toEqual([500, 8000, 12_000]);
  expect(withGoals(cleared, [{ type: 'score', amount: 200 }]).stars).toEqual([200, 240, 280]);
  expect(withGoals(cleared, defaultSettings.goals)).toEqual(defaultSettings);
  expect(withGoal({ ...defaultSettings, stars: [1, 2, 3] }, { type: 'crates' }).stars).toEqual([1, 2, 3]);
});

test('only what a game can count is offered as a goal', () => {
  const within = contextWith({
    drum: { ...block, hits: 0, countsHits: true },
    seed: { stopsGems: true, ...on('countdown', { type: 'become', piece: 'gem' }) },
  });
  const goals = possibleGoals(levelOf({ pieces: ['.'] }), within);
  const amounts = Object.fromEntries(goals.map(({ piece, amount }) => [piece, amount]));
  expect(amounts).toMatchObject({ drum: 10, seed: 'all', 'ready-letter': 10, 'ready-cabinet': 'all' });
  for (const id of ['ready-wall', 'ready-mailbox', 'stone']) expect(amounts).not.toHaveProperty(id);
});
