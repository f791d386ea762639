import { describe, expect, test } from 'vitest';
import { FLIP_X, ROTATE_CLOCKWISE } from '../../grid/orientation.ts';
import { english } from '../../messages.ts';
import { copyClip, moveClip, pasteClip } from '../../pack/clip.ts';
import { contextOf } from '../../pack/context.ts';
import { joinPack } from '../../pack/join.ts';
import { withSharedLegends } from '../../pack/legend.ts';
import { LevelEdit } from '../../pack/level-edit.ts';
import { mergePacks } from '../../pack/merge/packs.ts';
import { createPack } from '../../pack/model.ts';
import { applyPaint } from '../../pack/paint.ts';
import { reframeLevel, repair, turnLevel } from '../../pack/reshape.ts';
import { artWithoutPixels, documentOf, textOf } from '../../testing/packs.ts';
import { readPack, writePack } from '../pack-file.ts';
import { adviceFor } from './advice.ts';
import { exportIdOf, findPiece } from './definitions/lookup.ts';
import { definePiece } from './definitions/piece.ts';
import { offeredGoals, possibleGoals, withGoal, withGoals, withSpecial } from './goals.ts';
import { match3 } from './index.ts';
import { copyDefinition, lossesFromReshaping, setDefinitions, usesOf } from './manage.ts';
import { placedAt } from './placed.ts';
import { setValues } from './placing.ts';
import { defaultSettings } from './settings.ts';
import { boardOf, contextWith, levelOf, picture, square, withoutSpawners } from './testing/boards.ts';
import { block, gemLike, on } from './testing/play.ts';

const context = contextWith({
  a: { ...block, width: 2, hits: 3, properties: [{ name: 'sound', type: 'string', value: 'thud' }] },
  b: block,
  w: { place: 'side', stopsGems: true },
});
const art = { ...artWithoutPixels, ...context };
const key = { x: { piece: 'a', hits: 5 }, t: { piece: 'ready-timed-bomb', color: 'blue', countdown: 4 } };
const sketch = {
  pieces: square(4),
  own: ['x..t', 'w'],
  key,
  fall: ['', '', '<<<<'],
  conveyors: ['', '', '', '>>'],
  drops: ['..1'],
};
const busy = () => levelOf(sketch, { dropTables: ['ready-bomb-drops'] }, context);
const region = (x, y, width, height) => ({ x, y, width, height, cells: new Uint8Array(width * height).fill(1) });
const packOf = (...levels) => ({ ...createPack('Pack', levels), definitions: context.definitions });
const exported = (level, within = context) => match3.exportFields(level, within);
const piecesOf = (level, within) => exported(level, within).pieces;

function edited(level, change) {
  const edit = new LevelEdit(match3, level);
  change(edit);
  return edit.level;
}

function painted(level, id, x, y, symmetry = 'none', erase = false) {
  const brush = match3.editing.brushes(level, { art }).find((each) => each.id === id);
  const paint = { brush, erase, origin: { x, y }, symmetry, onVertices: false, selection: null };
  return edited(level, (edit) => applyPaint(edit, paint, [{ x, y, width: 1, height: 1, ...brush.footprint }]));
}

const [large, bomb, wall] = [
  { x: 0, y: 0, type: 'a', hits: 5, width: 2, height: 1 },
  { x: 3, y: 0, type: 'timed-bomb', hits: 1, color: 'blue', countdown: 4 },
  { x: 0, y: 1, type: 'w', place: 'side', side: 'right' },
];

test('the export has each piece’s values, the board’s flow and the definitions that the level uses', () => {
  const fields = exported(readPack(writePack(packOf(busy()))).levels[0]);
  expect(fields.pieces).toEqual([large, bomb, wall]);
  expect(fields.definitions.map(({ type }) => type)).toEqual(['a', 'timed-bomb', 'w']);
  expect(fields.definitions[0]).toMatchObject({ properties: { sound: 'thud' }, hits: 3, width: 2 });
  expect(fields.fall.map(([first]) => first)).toEqual(['down', 'down', 'left', 'down']);
  expect(fields.conveyors).toEqual([0, 1].map((x) => ({ x, y: 3, direction: 'right' })));
  expect(fields.dropTables).toMatchObject([
    { spawners: [[2, 0]], drops: [{ type: 'gem' }, { type: 'timed-bomb', most: 3 }] },
  ]);
  expect(match3.text.omits(busy()).map(english)).toEqual([
    'pieces',
    'drop tables',
    'directions of fall',
    'conveyors',
    'goals and rules',
  ]);
});

describe('pieces keep their values', () => {
  test('when the level is flipped or rotated', () => {
    const flipped = exported(edited(busy(), (edit) => turnLevel(edit, FLIP_X)));
    expect(flipped.pieces).toEqual([
      { ...bomb, x: 0 },
      { ...large, x: 2 },
      { ...wall, x: 2 },
    ]);
    expect([flipped.fall[2][0], flipped.conveyors[0]]).toEqual(['right', { x: 2, y: 3, direction: 'left' }]);
    expect(piecesOf(edited(busy(), (edit) => turnLevel(edit, ROTATE_CLOCKWISE)))).toEqual([
      { ...wall, x: 2, y: 0, side: 'bottom' },
      { ...large, x: 3, width: 1, height: 2 },
      { ...bomb, y: 3 },
    ]);
  });

  test('when they are pasted into a level that numbers its pieces differently', () => {
    const target = levelOf({ pieces: square(4), own: ['', '', '', 'b'] }, {}, context);
    const fields = exported(edited(target, (edit) => pasteClip(edit, copyClip(match3, busy(), region(0, 0, 4, 2)))));
    expect(fields.pieces).toEqual([large, bomb, wall, { x: 0, y: 3, type: 'b', hits: 1 }]);
    expect(fields.dropTables[0].spawners).toEqual([[2, 0]]);
  });

  test('when two versions of a level are given one legend, for merging', () => {
    const versions = [busy(), levelOf({ pieces: square(4), own: ['b..t'], key }, {}, context)];
    const shared = withSharedLegends(match3, versions);
    expect(shared[1].settings.placed).toEqual(shared[0].settings.placed);
    expect(shared.map((level) => piecesOf(level))).toEqual(versions.map((level) => piecesOf(level)));
  });

  test('when two branches paint different pieces on one level, and are merged', () => {
    const blank = () => levelOf({ pieces: square(4) });
    const side = (level) => ({ ...packOf(level), storedUids: new Set([level.uid]) });
    const branch = (id, x, y) => side(painted(blank(), id, x, y));
    const { pack, clashes } = mergePacks({ base: side(blank()), ours: branch('a', 0, 0), theirs: branch('b', 3, 3) }, [
      match3,
    ]);
    expect(clashes).toEqual([]);
    expect(piecesOf(pack.levels[0])).toEqual([
      { ...large, hits: 3 },
      { x: 3, y: 3, type: 'b', hits: 1 },
    ]);
  });

  test('when their pack joins one that defines them differently', () => {
    const other = { ...createPack('Other'), definitions: [definePiece('a', 'a', block)] };
    const { pack } = joinPack(other, packOf(busy()), [match3]);
    expect(piecesOf(pack.levels[0], contextOf(pack))).toEqual([large, bomb, wall]);
  });

  test('and one of them can be changed alone', () => {
    const level = levelOf({ pieces: ['....'], own: ['a.a'] }, {}, context);
    const changed = edited(level, (edit) => setValues(edit, context, placedAt(level, context, 3, 0)[0], { hits: 7 }));
    expect(piecesOf(changed).map(({ hits }) => hits)).toEqual([3, 7]);
  });
});

test('symmetry mirrors large pieces, sides and arrows', () => {
  const blank = () => levelOf({ pieces: ['......'], fall: ['..v'] });
  expect(piecesOf(painted(blank(), 'a', 0, 0, 'leftRight')).map(({ x }) => x)).toEqual([0, 4]);
  expect(piecesOf(painted(blank(), 'w-right', 0, 0, 'leftRight')).map(({ x }) => x)).toEqual([0, 4]);
  expect(exported(painted(blank(), 'fall-left', 0, 0, 'leftRight')).fall[0]).toEqual([
    'left',
    'down',
    'down',
    'down',
    'down',
    'right',
  ]);
});

test.each([
  ['erased', (level) => painted(level, 'b', 1, 0, 'none', true)],
  ['blanked', (level) => painted(level, 'blank', 1, 0)],
  ['painted over', (level) => painted(level, 'crate', 1, 0)],
  ['cut off', (level) => edited(level, (edit) => reframeLevel(edit, { x: 1, y: 0, width: 3, height: 4 }, context))],
  [
    'pasted over',
    (level) =>
      edited(level, (edit) => {
        pasteClip(edit, moveClip(copyClip(match3, level, region(2, 1, 1, 1)), { x: 1, y: 0 }));
        repair(edit, region(1, 0, 1, 1), context);
      }),
  ],
])('a large piece goes as a whole when one of its cells is %s', (_, change) => {
  const level = change(busy());
  expect(piecesOf(level).map(({ type }) => type)).not.toContain('a');
  expect(match3.check(level, context).map(({ code }) => code)).not.toContain('cut-piece');
});

test('a piece that the pack lacks is an error on its cells', () => {
  const fewer = contextOf({ ...context, definitions: context.definitions.filter(({ uid }) => uid !== 'a') });
  expect(match3.check(busy(), fewer)[0]).toMatchObject({
    severity: 'error',
    code: 'missing-piece',
    cells: [
      [0, 0],
      [1, 0],
    ],
  });
});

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

test('the palette has the usual brushes until the pack chooses, and always those of what is painted', () => {
  const ids = (level, definitions) =>
    match3.editing.brushes(level, { art: { ...artWithoutPixels, definitions } }).map(({ id }) => id);
  const only = (...parts) => [{ uid: 'p', type: 'match3-palette', name: '', data: { parts } }];
  expect(ids(levelOf({ pieces: ['.'] }), [])).toHaveLength(27);
  expect(ids(levelOf({ pieces: ['#'] }), only('exit')).slice(10)).toEqual(['stone', 'exit']);
});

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

test('each placed piece can need its own colours', () => {
  const within = contextWith({ p: { ...block, hitBy: { beside: true, color: 'each', colors: ['blue', 'green'] } } });
  const key = { x: { piece: 'p', colors: ['red'] }, y: { piece: 'p', colors: ['red', 'yellow', 'white'] } };
  const sketch = withoutSpawners({ pieces: ['..R', 'RR.', '...'], own: ['', '', 'xyp'], key });
  const level = readPack(writePack({ ...packOf(levelOf(sketch, {}, within)), definitions: within.definitions }))
    .levels[0];
  expect(piecesOf(level, within).flatMap(({ colors }) => colors?.join() ?? [])).toEqual([
    'red',
    'red,yellow,white',
    'blue,green',
  ]);
  const { events } = match3.rules.play(boardOf(sketch, { moveLimit: 1 }, within), { from: [2, 0], to: [2, 1] });
  const hits = events.filter(({ type, cell }) => type === 'hit' && cell[1] === 2);
  expect(hits.map(({ cell, becomes }) => [cell[0], becomes === 0])).toEqual([
    [0, true],
    [1, false],
  ]);
  expect(match3.playArt(level, within)).toContain('match3/pip-white');
});

test.each([
  ['Bush', 'bush'],
  [' Piggy bank (big)', 'piggy-bank-big'],
  ['Крупный ящик', 'крупный-ящик'],
  ['?!', '?!'],
])('the piece %j is exported as %j', (name, type) => {
  expect(exportIdOf(definePiece('a', name, {}))).toBe(type);
});

test.each([
  [{ shape: 'row' }, ROTATE_CLOCKWISE, true],
  [{ shape: 'row' }, FLIP_X, false],
  [{ shape: 'wide-cross' }, ROTATE_CLOCKWISE, false],
  [{ shape: 'diagonals' }, ROTATE_CLOCKWISE, false],
  [{ shape: 'color' }, ROTATE_CLOCKWISE, false],
  [{ shape: 'drawn', cells: ['.##'] }, FLIP_X, true],
])('a blast of %j, turned by %i, is said to stay: %s', (area, orientation, isTold) => {
  const within = contextWith({ c: { ...block, ...on('destroyed', { type: 'blast', ...area }) } });
  const level = levelOf({ pieces: ['..'], specials: ['.-'], own: ['c'] }, {}, within);
  expect(english(match3.editing.unturned(level, orientation, within) ?? '').startsWith('The blasts of “c” did')).toBe(
    isTold,
  );
});
