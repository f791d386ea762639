import { describe, expect, it } from 'vitest';
import { mapsOfWorld } from '../map/format.ts';
import { linkedLevels } from '../puzzles/linked-levels.ts';
import { kinds } from '../puzzles/registry.ts';
import { samplePack, textOf } from '../testing/packs.ts';
import { joinPack } from './join.ts';
import { moveLevels, removeLevels } from './level-list.ts';
import { duplicateLevels } from './testing/at-once.ts';
import {
  add,
  all,
  byDriver,
  edited,
  opened,
  setFields,
  setRules,
  textsOf,
  threeLevels,
} from './merge/testing/versions.ts';
import { createPack } from './model.ts';
import { planningOf } from './planning.ts';
import { addVariants, attachVariant, detachVariant, promoteVariant } from './variant-edits.ts';
import { levelsInOrder, originalOf, withVariantsBeside } from './variants.ts';

/** A variant is written with the id of its level. */
const outline = ({ levels }) =>
  withVariantsBeside(levels)
    .map((level) => level.id + (originalOf(levels, level) ? `<${originalOf(levels, level).id}` : ''))
    .join(' ');

const vary = (id) => (edit) => addVariants(edit, [id]);
const varied = edited(threeLevels(), all(vary('002'), vary('002-b'), setRules('002-b', { moveLimit: 7 })));
const players = { attempts: 10, wins: 4, fingerprint: 'f' };

describe('variants', () => {
  it.each([
    ['are made beside their level', () => {}, '001 002 002-b<002 002-c<002 003'],
    ['go with their level', (edit) => removeLevels(edit, ['002']), '001 003'],
    ['can go alone', (edit) => removeLevels(edit, ['002-b']), '001 002 002-c<002 003'],
    ['move with their level', (edit) => moveLevels(edit, ['002'], 0), '002 002-b<002 002-c<002 001 003'],
    ['move only among themselves', (edit) => moveLevels(edit, ['002-c'], 0), '001 002 002-c<002 002-b<002 003'],
    ['let no level between them', (edit) => moveLevels(edit, ['001'], 3), '002 002-b<002 002-c<002 001 003'],
    ['come before a new level', (edit) => add(edit, { afterId: '002-b' }), '001 002 002-b<002 002-c<002 004 003'],
    ['are not copied with a level', (edit) => duplicateLevels(edit, ['002']), '001 002 002-b<002 002-c<002 004 003'],
    [
      'are copied to the copy when both are chosen',
      (edit) => duplicateLevels(edit, ['002', '002-b']),
      '001 002 002-b<002 002-c<002 004 002-b-2<004 003',
    ],
    ['can be made of levels', (edit) => attachVariant(edit, '002', '003'), '001 003 002<003 002-b<003 002-c<003'],
    ['can become levels', (edit) => detachVariant(edit, '002-b'), '001 002 002-c<002 002-b 003'],
  ])('%s', (_, change, expected) => {
    const pack = edited(varied, change);
    expect(outline(pack)).toBe(expected);
    expect(pack.levels).toEqual(withVariantsBeside(pack.levels));
  });

  it('exchange with their level what is played and its results, and nothing else', () => {
    const planned = edited(varied, setFields('002', { group: 'A', target: 0.4, privateNotes: 'Paywall', players }));
    const promoted = edited(planned, (edit) => promoteVariant(edit, '002-b'));
    const [, level, variant] = promoted.levels;
    expect(level).toMatchObject({ id: '002', uid: varied.levels[1].uid, name: 'Level 2', settings: { moveLimit: 7 } });
    expect(planningOf(level)).toEqual({ group: 'A', target: 0.4, privateNotes: 'Paywall' });
    expect(variant).toMatchObject({ name: 'Level 2 B', players, settings: { moveLimit: 20 } });
    expect(textOf(edited(promoted, (edit) => promoteVariant(edit, '002-b')))).toBe(textOf(planned));
    expect(() => edited(varied, (edit) => promoteVariant(edit, '001'))).toThrow('"001" is not a variant');
  });

  it('stay out of a world, and take the map’s place in it when they are promoted', () => {
    const sample = samplePack();
    const map = sample.levels.find((level) => linkedLevels(sample, level));
    const world = (pack) => [linkedLevels(pack, map), mapsOfWorld(pack.levels, map.settings.place.world)].flat();
    const places = (pack) => world(pack).map(({ uid, settings }) => [uid, settings.place]);
    const pack = edited(sample, vary(map.id));
    expect(places(pack)).toEqual(places(sample));
    expect(places(edited(pack, (edit) => promoteVariant(edit, `${map.id}-b`)))).toEqual(places(sample));
  });

  it('follow their level into another pack, and are levels there without it', () => {
    const join = (pack, levels) => joinPack(pack, createPack('', levels), kinds).pack;
    expect(outline(join(varied, varied.levels.slice(1, 3)))).toMatch(/ 003 002-2 002-b-2<002-2$/);
    const alone = join(createPack(''), [varied.levels[2]]);
    expect(levelsInOrder(alone.levels)).toHaveLength(1);
    expect(outline(edited(alone, vary('002-b')))).toBe('002-b 002-b-b<002-b');
  });
});

it('a level joins the group that it is added to or moved into', () => {
  const grouped = edited(threeLevels(), all(setFields('001', { group: 'A' }), setFields('002', { group: 'A' })));
  const groups = (change) => edited(grouped, change).levels.map(({ group }) => group ?? '-');
  expect(groups((edit) => add(edit, { afterId: '002' }))).toEqual(['A', 'A', 'A', '-']);
  expect(groups((edit) => moveLevels(edit, ['003'], 1))).toEqual(['A', 'A', 'A']);
  expect(groups((edit) => moveLevels(edit, ['003'], 0))).toEqual(['-', 'A', 'A']);
});

describe('the plan', () => {
  const plan = { group: '第一章', target: 0, privateNotes: 'Paywall', players };

  it('is saved', () => {
    const pack = edited(varied, setFields('002-b', plan));
    expect(planningOf(opened(textOf(pack)).level('002-b'))).toEqual({ ...plan, variantOf: varied.levels[1].uid });
  });

  it('merges field by field, and a field that one side cleared stays cleared', () => {
    const base = edited(varied, setFields('001', { group: 'A' }));
    const ours = all(setFields('001', { group: undefined, target: 0.5 }), (edit) => promoteVariant(edit, '002-b'));
    const merged = byDriver(textsOf(base, ours, all(setFields('001', { privateNotes: 'P', players }), vary('002'))));
    expect(merged.clashes).toEqual([]);
    expect(planningOf(merged.level('001'))).toEqual({ target: 0.5, privateNotes: 'P', players });
    expect(outline(merged)).toBe('001 002 002-b<002 002-c<002 002-d<002 003');
  });

  it('clashes where both sides changed one field', () => {
    const merged = byDriver(textsOf(varied, setFields('001', { target: 0.1 }), setFields('001', { target: 0.2 })));
    expect(merged.notes.join()).toContain('Both sides changed: Target.');
  });
});
