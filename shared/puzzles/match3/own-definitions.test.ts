import { describe, expect, test } from 'vitest';
import { english } from '../../messages.ts';
import { contextOf } from '../../pack/context.ts';
import { documentOf, textOf } from '../../testing/packs.ts';
import { adviceFor } from './advice.ts';
import { exportIdOf, findPiece } from './definitions/lookup.ts';
import { definePiece } from './definitions/piece.ts';
import { withSpecial } from './goals.ts';
import { match3 } from './index.ts';
import { copyDefinition, lossesFromReshaping, setDefinitions, usesOf } from './manage.ts';
import { defaultSettings } from './settings.ts';
import { boardOf, contextWith, levelOf, picture, square, withoutSpawners } from './testing/boards.ts';
import { bomb, busy, context, exported, packOf, piecesOf, wall } from './testing/own-pieces.ts';
import { block, gemLike, on } from './testing/play.ts';

describe('changing the definitions', () => {
  function changed(level, change) {
    const document = documentOf(packOf(level));
    const before = textOf(document.pack);
    let notes;
    document.transact('Change', (edit) => void (notes = setDefinitions(edit, change(edit.pack.definitions))));
    const after = {
      level: structuredClone(document.pack.levels[0]),
      within: contextOf(document.pack),
      notes: notes.map(english),
    };
    document.undo();
    expect(textOf(document.pack)).toBe(before);
    return after;
  }

  test('deleting one says what it takes from the levels, and leaves the rest', () => {
    const level = {
      ...busy(),
      settings: { ...busy().settings, goals: [{ type: 'piece', piece: 'a', amount: 'all' }] },
    };
    expect(usesOf(packOf(level), 'a')).toMatchObject({ levels: [level], cells: 1 });
    const after = changed(level, (all) => all.filter(({ uid }) => uid !== 'a'));
    expect([after.notes, after.level.settings.goals]).toEqual([['“001” loses 1 × a.'], []]);
    expect(piecesOf(after.level, after.within)).toEqual([bomb, wall]);
  });

  test('a piece that grows is put down again where it fits', () => {
    const level = levelOf({ pieces: square(4), own: ['b..b'] }, {}, context);
    const after = changed(level, (all) =>
      all.map((each) => (each.uid === 'b' ? definePiece('b', 'b', { ...block, width: 2, height: 2 }) : each)),
    );
    expect(piecesOf(after.level, after.within)).toEqual([{ x: 0, y: 0, type: 'b', hits: 1, width: 2, height: 2 }]);
    expect(after.notes).toEqual(['“001” loses 1 × b.']);
  });

  test('what a larger piece would take can be asked first, and is told by name', () => {
    const sketch = { pieces: ['.R..', '....'], own: ['b..b'], exits: ['', 'E'] };
    const pack = packOf({ ...levelOf(sketch, {}, context), name: 'Garden' });
    const before = textOf(pack);
    const grown = definePiece('b', 'b', { stopsGems: true, width: 2, height: 2 });
    const definitions = pack.definitions.map((each) => (each.uid === 'b' ? grown : each));
    expect(lossesFromReshaping(pack, definitions).map(english)).toEqual([
      '“Garden” loses 1 × b, 1 × Gem and 1 × Exit.',
    ]);
    expect(lossesFromReshaping(pack, pack.definitions)).toEqual([]);
    expect(textOf(pack)).toBe(before);
  });
});

test.each([
  [block, null],
  [{}, /no behaviour/],
  [{ ...gemLike, ...on('destroyed', { type: 'become', piece: 'new' }) }, /never end/],
  [{ ...block, hits: 0, ...on('destroyed', { type: 'lose' }) }, /never fires/],
  [{ ...gemLike, special: { patterns: [['#.#']] } }, /pattern needs/],
  [{ ...block, exportId: 'crate' }, /same type as “Crate”/],
])('advice for %j', (data, expected) => {
  const advice = adviceFor(definePiece('new', 'New', data), context).map(english);
  expect(advice).toEqual(expected ? [expect.stringMatching(expected)] : []);
});

describe('a copy of a special', () => {
  const copy = copyDefinition(findPiece('bomb', context), 'k', 'Keg');
  const second = copyDefinition(copy, 'l', 'Large keg');
  const within = contextWith({}, copy, second);
  const switchedOn = (...ids) => ({
    specials: ids.reduce((all, id) => withSpecial(all, id, true), defaultSettings).specials,
  });
  const sketch = withoutSpawners({ pieces: ['.R..', '.R..', 'R.RR'] });
  const problems = (settings) =>
    match3.check(levelOf({ pieces: square(5) }, settings, within), within).map(({ message }) => english(message));

  test.each([
    [switchedOn('k'), 'k'],
    [{ specials: ['bomb', 'k'] }, 'k'],
    [switchedOn('k', 'l'), 'l'],
  ])('is made in place of its original, with %j', (settings, made) => {
    const board = boardOf(sketch, { ...settings, moveLimit: 1 }, within);
    expect(picture(match3.rules.play(board, { from: [0, 2], to: [1, 2] }).state).join('')).toContain(made);
  });

  test.each(['swap', 'tap'])('leaves a warning that the original is never made, in a game of %s', (play) => {
    const settings = { ...switchedOn('k'), play };
    expect(problems(settings)).toEqual([
      expect.stringMatching(/^“Bomb” is never made, because the same gems make “Keg”/),
    ]);
    expect(problems(withSpecial(settings, 'bomb', false))).toEqual([]);
  });

  test('leaves the built-in ones in their order, however they are switched', () => {
    const settings = withSpecial(withSpecial(switchedOn('k'), 'bomb', false), 'bomb', true);
    const { specials } = exported(levelOf({ pieces: ['.'] }, settings, within), within).rules;
    expect(specials).toEqual(['keg', 'color-gem', 'bomb', 'column-gem', 'row-gem']);
  });
});

test.each([
  ['Bush', 'bush'],
  [' Piggy bank (big)', 'piggy-bank-big'],
  ['Крупный ящик', 'крупный-ящик'],
  ['?!', '?!'],
])('the piece %j is exported as %j', (name, type) => {
  expect(exportIdOf(definePiece('a', name, {}))).toBe(type);
});
