import { expect, test } from 'vitest';
import { kinds } from '../../puzzles/registry.ts';
import { contentOf, textOf } from '../../testing/packs.ts';
import { settleClash } from './settle.ts';
import { byDriver, edited, opened, setRules, textsOf, threeLevels } from './testing/versions.ts';

const base = threeLevels();
const [ours, theirs] = [5, 6].map((moveLimit) => setRules('002', { moveLimit }));
const saved = opened(textOf(byDriver(textsOf(base, ours, theirs)).pack));
const settled = (choice) => opened(textOf(settleClash(saved.pack, saved.clashes[0], choice, kinds)));

test('a clash that the driver left is found again in the saved pack', () => {
  const [first, second] = [saved.level('002'), saved.level('002-theirs')];
  expect([first.name, second.name]).toEqual(['Level 2', 'Level 2 (theirs)']);
  expect(saved).toMatchObject({ notes: [], clashes: [{ ours: first.uid, theirs: second.uid, theirId: '002' }] });
});

test.each([
  ['ours', ours],
  ['theirs', theirs],
])('keeping %s leaves no trace of it', (choice, change) => {
  expect(settled(choice).levels.map(contentOf)).toEqual(edited(base, change).levels.map(contentOf));
});

test('keeping both settles it too', () => {
  const both = settled('both');
  expect(both.clashes).toEqual([]);
  expect(both.level('002-theirs')).toMatchObject({ name: 'Level 2 (theirs)', properties: [] });
});
