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
import { artWithoutPixels } from '../../testing/packs.ts';
import { readPack, writePack } from '../pack-file.ts';
import { definePiece } from './definitions/piece.ts';
import { match3 } from './index.ts';
import { placedAt } from './placed.ts';
import { setValues } from './placing.ts';
import { boardOf, contextWith, levelOf, square, withoutSpawners } from './testing/boards.ts';
import { bomb, busy, context, exported, key, large, packOf, piecesOf, wall } from './testing/own-pieces.ts';
import { block, on } from './testing/play.ts';

const art = { ...artWithoutPixels, ...context };
const region = (x, y, width, height) => ({ x, y, width, height, cells: new Uint8Array(width * height).fill(1) });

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

test('the palette has the usual brushes until the pack chooses, and always those of what is painted', () => {
  const ids = (level, definitions) =>
    match3.editing.brushes(level, { art: { ...artWithoutPixels, definitions } }).map(({ id }) => id);
  const only = (...parts) => [{ uid: 'p', type: 'match3-palette', name: '', data: { parts } }];
  expect(ids(levelOf({ pieces: ['.'] }), [])).toHaveLength(27);
  expect(ids(levelOf({ pieces: ['#'] }), only('exit')).slice(10)).toEqual(['stone', 'exit']);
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
