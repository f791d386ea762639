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
import { blindArt, documentOf, textOf } from '../../testing/packs.ts';
import { readPack, writePack } from '../pack-file.ts';
import { adviceFor } from './advice.ts';
import { definePiece } from './definitions/piece.ts';
import { offeredGoals, withGoal } from './goals.ts';
import { match3 } from './index.ts';
import { setDefinitions, usesOf } from './manage.ts';
import { placedAt } from './placed.ts';
import { setValues } from './placing.ts';
import { defaultSettings } from './settings.ts';
import { contextWith, levelOf, square } from './testing/boards.ts';
import { block, gemLike, on } from './testing/play.ts';

const context = contextWith({
  a: { ...block, width: 2, hits: 3, properties: [{ name: 'sound', type: 'string', value: 'thud' }] },
  b: block,
  w: { place: 'side', stopsGems: true },
});
const art = { ...blindArt, ...context };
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
    expect([after.notes, after.level.settings.goals]).toEqual([['Level 001 lost 1 piece.'], []]);
    expect(piecesOf(after.level, after.within)).toEqual([bomb, wall]);
  });

  test('a piece that grows is put down again where it fits', () => {
    const level = levelOf({ pieces: square(4), own: ['b..b'] }, {}, context);
    const after = changed(level, (all) =>
      all.map((each) => (each.uid === 'b' ? definePiece('b', 'b', { ...block, width: 2, height: 2 }) : each)),
    );
    expect(piecesOf(after.level, after.within)).toEqual([{ x: 0, y: 0, type: 'b', hits: 1, width: 2, height: 2 }]);
    expect(after.notes).toEqual(['Level 001 lost 1 piece.']);
  });
});

test('the palette has the usual brushes until the pack chooses, and always those of what is painted', () => {
  const ids = (level, definitions) =>
    match3.editing.brushes(level, { art: { ...blindArt, definitions } }).map(({ id }) => id);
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
