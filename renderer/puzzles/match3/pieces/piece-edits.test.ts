import { describe, expect, test } from 'vitest';
import { contextOf } from '../../../../shared/pack/context.ts';
import { findPiece } from '../../../../shared/puzzles/match3/definitions/lookup.ts';
import { readyMade } from '../../../../shared/puzzles/match3/definitions/ready-made.ts';
import { changedDrop, changedPiece, picturesWith } from './piece-edits.ts';
import { starters } from './starters.ts';

const context = contextOf({ tilesets: [], definitions: readyMade.map(({ definition }) => definition) });
const dataOf = (id) => findPiece(id, context).data;
const fresh = starters[0].create('a').data;

test('the pair in which a special goes off alone follows what it does, and the others stay', () => {
  const flyer = dataOf('ready-flyer');
  const firing = (data, effects) => changedPiece(data, { triggers: [{ ...data.triggers[0], effects }] });
  const effects = [{ type: 'blast', shape: 'board' }];
  const { pairs } = flyer.special;
  const changed = firing(firing(flyer, pairs[0].effects), effects);
  expect(changed.special.pairs).toEqual(pairs.with(-1, { ...pairs.at(-1), effects }));
});

describe('a colour that the picture would hide becomes a badge', () => {
  test.each([
    ['a new piece that matches', fresh, { matches: true }, 'badge'],
    ['a crate that its own colour breaks', dataOf('crate'), { hitBy: { ...fresh.hitBy, color: 'own' } }, 'badge'],
    ['a bomb with another picture', dataOf('bomb'), { pictures: ['own/keg'] }, 'badge'],
    ['but not a bomb with a picture that is made for gems', dataOf('bomb'), { pictures: ['match3/timer'] }, 'under'],
    ['nor one with a picture for each colour', dataOf('ready-color-box'), { pictures: ['own/crack'] }, 'under'],
    ['nor after the designer has chosen', { ...fresh, matches: true }, { pictures: ['own/glass'] }, 'under'],
  ])('%s', (_, data, fields, look) => expect(changedPiece(data, fields).colorLook).toBe(look));
});

test('a piece that starts to match is hit by its match', () => {
  expect(changedPiece(fresh, { matches: true }).hitBy).toEqual({ ...fresh.hitBy, match: true });
});

test.each([
  [fresh.pictures, 1, 'own/a', ['own/a']],
  [fresh.pictures, 2, 'match3/egg-2', ['match3/egg-2']],
  [dataOf('crate').pictures, 0, 'own/a', ['own/a']],
  [dataOf('crate').pictures, 0, 'match3/egg-1', ['match3/egg-1', 'match3/crate-2', 'match3/crate-3']],
  [['own/a'], 0, 'own/b', ['own/b', 'own/a']],
  [['own/a'], 2, 'own/b', ['own/a', 'own/a', 'own/b']],
  [['own/b', 'own/a'], 0, 'own/a', ['own/a']],
  [['own/b', 'own/a'], 0, undefined, ['own/a']],
])('of the pictures %j, stage %i becomes %s', (pictures, stage, picture, expected) => {
  expect(picturesWith({ ...fresh, pictures }, stage, picture)).toEqual(expected);
});

test('a drop’s least is never above its most', () => {
  const drop = { least: 2, most: 3 };
  expect([{ least: 5 }, { most: 1 }, { most: null }].map((fields) => changedDrop(drop, fields))).toEqual([
    { least: 5, most: 5 },
    { least: 1, most: 1 },
    { least: 2, most: null },
  ]);
});
