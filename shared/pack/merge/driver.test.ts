import { describe, expect, test } from 'vitest';
import { classicSheet } from '../../autotile/classic-sheet.ts';
import { tileRef } from '../../autotile/tile-ref.ts';
import { addLayer, removeLayer, updateLayer } from '../../map/editing/layers.ts';
import { kinds } from '../../puzzles/registry.ts';
import { contentOf, textOf } from '../../testing/packs.ts';
import { emptyContext } from '../context.ts';
import { legendOf, legendValue } from '../legend.ts';
import { moveLevels, removeLevels } from '../level-list.ts';
import { duplicateLevels } from '../testing/at-once.ts';
import { createLevel } from '../level.ts';
import { createPack } from '../model.ts';
import { reframeLevel, turnLevel } from '../reshape.ts';
import { LevelEdit } from '../level-edit.ts';
import { club, golf, hole } from '../testing/golf.ts';
import { mergePacks } from './packs.ts';
import { settleClash } from './settle.ts';
import { sideOf } from './side.ts';
import {
  add,
  all,
  asVersion1,
  byDriver,
  edited,
  onLevel,
  paint,
  setFields,
  setRules,
  textsOf,
  threeLevels,
} from './testing/versions.ts';
import { asTheyHadIt } from './unsettled.ts';

const base = threeLevels();
const map = edited(createPack('Maps'), (edit) => add(edit, { kind: 'terrain', width: 6, height: 4 }));
const resize = (id, x, y, width, height) =>
  onLevel(id, (level) => reframeLevel(level, { x, y, width, height }, emptyContext));
const marker = (name, x, y, properties = []) => ({ type: 'chest', name, x, y, properties });
const property = (name, value) => ({ name, type: 'int', value });
const sheet = (id, image) => ({ ...classicSheet, id, name: id, image, sets: [] });
const update = (fields) => (edit) => edit.update(fields);

describe.each([
  ['version 2', textOf],
  ['version 1', asVersion1],
])('three files of %s', (_, write) => {
  const merge = (ours, theirs, from = base) => byDriver(textsOf(from, ours, theirs, write));

  /** Whichever side made which change, the result is that of `both`. */
  function expectMerged(one, other, { from = base, both = all(one, other) } = {}) {
    for (const merged of [merge(one, other, from), merge(other, one, from)]) {
      expect(merged.notes).toEqual([]);
      expect(merged.levels.map(contentOf)).toEqual(edited(from, both).levels.map(contentOf));
    }
  }

  function expectBothKept(ours, theirs, id, reason, from = base) {
    const merged = merge(ours, theirs, from);
    expect(merged.clashes).toHaveLength(1);
    expect(merged.notes).toEqual([expect.stringContaining(reason)]);
    const versionBy = (change) => contentOf(edited(from, change).levels.find((level) => level.id === id));
    expect(contentOf(merged.level(id))).toBe(versionBy(ours));
    expect(contentOf({ ...asTheyHadIt(merged.level(`${id}-theirs`)), id })).toBe(versionBy(theirs));
    return merged;
  }

  test('merges cells of one row, and a plane that both began', () => {
    expectMerged(paint('002', 'mask', [3, 4]), paint('002', 'mask', [4, 4]));
    expectMerged(paint('002', 'jelly', [3, 4, 1]), paint('002', 'jelly', [4, 4, 2]));
  });

  test('merges settings field by field, also on one line', () => {
    const { weights } = base.levels[0].settings;
    expectMerged(
      setRules('001', { moveLimit: 5, weights: { ...weights, red: 1 }, stars: [1, 12_000, 14_000] }),
      setRules('001', { weights: { ...weights, blue: 2 }, stars: [10_000, 2, 14_000] }),
      { both: setRules('001', { moveLimit: 5, weights: { ...weights, red: 1, blue: 2 }, stars: [1, 2, 14_000] }) },
    );
    const [old, raised, jelly] = [
      { type: 'score', amount: 10_000 },
      { type: 'score', amount: 7 },
      { type: 'collect', color: 'red', amount: 3 },
    ];
    expectMerged(setRules('001', { goals: [raised] }), setRules('001', { goals: [old, jelly] }), {
      both: setRules('001', { goals: [raised, jelly] }),
    });
  });

  test('merges tags and properties by name', () => {
    const from = edited(base, setFields('001', { tags: ['a', 'b'], properties: [property('x', 1), property('y', 1)] }));
    expectMerged(
      setFields('001', { tags: ['b'], properties: [property('x', 2), property('y', 1)] }),
      setFields('001', { tags: ['a', 'b', 'c'], properties: [property('x', 1), property('z', 3)] }),
      { from, both: setFields('001', { tags: ['b', 'c'], properties: [property('x', 2), property('z', 3)] }) },
    );
  });

  test('follows a marker that one side moved and the other changed', () => {
    const from = edited(map, setFields('001', { markers: [marker('Gold', 1, 1)] }));
    const change = (fields) =>
      onLevel('001', (level) => level.update({ markers: [{ ...level.level.markers[0], ...fields }] }));
    expectMerged(change({ x: 3 }), change({ properties: [property('coins', 5)] }), { from });
    expectBothKept(change({ x: 3 }), change({ y: 3 }), '001', 'Markers › Gold', from);
  });

  test('follows a level that one side renamed, moved or copied', () => {
    const stroke = paint('001', 'jelly', [4, 4, 1]);
    expectMerged(stroke, setFields('001', { id: 'intro', name: 'Welcome' }));
    expectMerged(stroke, (edit) => moveLevels(edit, ['001'], 3));
    const repaint = paint(
      '001',
      'mask',
      ...[1, 2, 3, 4, 5, 6, 7].flatMap((x) => [
        [x, 0],
        [x, 8],
      ]),
    );
    expectMerged(
      all((edit) => duplicateLevels(edit, ['001']), repaint),
      stroke,
    );
  });

  test('keeps the moves and the new levels of both sides', () => {
    const merged = merge(
      (edit) => moveLevels(edit, ['003'], 0),
      all(add, (edit) => removeLevels(edit, ['002'])),
    );
    expect(merged.ids).toEqual(['003', '001', '004']);
  });

  test('keeps two levels that were added under one id, which is no clash', () => {
    const merged = merge(all(add, paint('004', 'mask', [1, 1])), all(add, paint('004', 'mask', [5, 5])));
    expect(merged).toMatchObject({ ids: ['001', '002', '003', '004', '004-2'], clashes: [] });
    expect(merged.notes).toEqual(['Two levels had the id "004". Both are kept, and “Level 4” is now "004-2".']);
    expect(merge(add, add).ids).toEqual(['001', '002', '003', '004']);
  });

  test('keeps a level that one side deleted and the other changed, and says so', () => {
    const merged = merge((edit) => removeLevels(edit, ['001', '002']), setRules('002', { moveLimit: 9 }));
    expect(merged.ids).toEqual(['002', '003']);
    expect(merged.notes).toEqual(['Level "002": Our side deleted it, and theirs changed it. It is kept.']);
    expect(settleClash(merged.pack, merged.clashes[0], 'ours', kinds).levels.map(({ id }) => id)).toEqual(['003']);
  });

  test('keeps both versions where one cell or one field clashes, until one is chosen', () => {
    expectBothKept(
      paint('002', 'jelly', [3, 4, 1]),
      paint('002', 'jelly', [3, 4, 2]),
      '002',
      'the cell at 3, 4 of “jelly”',
    );
    const { pack, clashes } = expectBothKept(
      setRules('002', { moveLimit: 5 }),
      setRules('002', { moveLimit: 6 }),
      '002',
      'Move limit',
    );
    const { levels } = settleClash(pack, clashes[0], 'theirs', kinds);
    expect(levels).toHaveLength(3);
    expect(levels[1]).toMatchObject({ id: '002', uid: pack.levels[1].uid, settings: { moveLimit: 6 } });
  });

  test('moves paint with a resize, unless it would be cut off or was turned', () => {
    const stroke = paint('002', 'jelly', [4, 4, 1]);
    expectMerged(stroke, resize('002', -2, -1, 11, 10));
    expectMerged(stroke, resize('002', 1, 2, 8, 6));
    expectMerged(resize('002', 0, -2, 9, 11), resize('002', -1, 0, 10, 9), { both: resize('002', -1, -2, 10, 11) });
    expectBothKept(stroke, resize('002', 0, 0, 3, 9), '002', 'resized');
    const from = edited(base, resize('002', 0, 0, 7, 9));
    expectBothKept(
      stroke,
      onLevel('002', (level) => turnLevel(level, 5)),
      '002',
      'turned',
      from,
    );
  });

  test('keeps the layers that both sides added under one id, each with its own tiles', () => {
    const layer = (x) =>
      onLevel('001', (level) => level.set(addLayer(level, 'decor', classicSheet), x, 0, tileRef(1, 1)));
    const { levels, notes } = merge(layer(1), layer(2), map);
    expect(notes).toEqual([]);
    expect(levels[0].settings.layers.map(({ id }) => id).slice(-2)).toEqual(['tiles', 'tiles-2']);
    expect(['tiles', 'tiles-2'].map((name) => levels[0].planes[name].cells.findIndex(Boolean))).toEqual([1, 2]);
  });

  test('does not carry paint onto a layer that is gone or has another tileset', () => {
    const from = edited(map, update({ tilesets: [sheet('cave', 'classic')] }));
    const stroke = paint('001', 'decor', [1, 1, tileRef(1, 1)]);
    const swap = onLevel('001', (level) => updateLayer(level, { id: 'decor' }, { tileset: 'cave' }));
    expectBothKept(stroke, swap, '001', 'what its cells mean', from);
    expectBothKept(
      stroke,
      onLevel('001', (level) => removeLayer(level, 'decor')),
      '001',
      '“decor”',
      from,
    );
    expectMerged(paint('001', 'roads', [1, 1, 1]), swap, { from });
  });

  test('does not make a level that is invalid although both sides are valid', () => {
    const from = edited(createPack('Chess'), (edit) => add(edit, { kind: 'xiangqi' }));
    const general = from.levels[0].planes.position.cells[9 * 9 + 4];
    const step = (y) => paint('001', 'position', [4, 9, 0], [3, y, general]);
    expectBothKept(step(8), step(7), '001', 'would not be valid together', from);
  });

  test('merges the name, and keeps ours where it clashes', () => {
    expect(merge(paint('001', 'mask', [4, 4]), update({ name: 'New' }))).toMatchObject({
      name: 'New',
      ids: ['001', '002', '003'],
      notes: [],
    });
    const merged = merge(update({ name: 'A' }), update({ name: 'B' }));
    expect(merged).toMatchObject({ name: 'A', clashes: [{ subject: 'name', theirs: 'B' }] });
  });

  test('keeps art that both sides added under one id, and each level keeps its own', () => {
    const withArt = (path) =>
      all(
        update({ images: [{ id: 'tiles', path }], tilesets: [sheet('tiles', 'tiles')] }),
        (edit) => add(edit, { kind: 'terrain', name: path }),
        onLevel('002', (level) => updateLayer(level, { id: 'decor' }, { tileset: 'tiles' })),
      );
    const { images, tilesets, levels, clashes } = merge(withArt('../a.png'), withArt('b.png'), map);
    expect(clashes).toEqual([]);
    expect(images).toEqual([
      { id: 'tiles', path: '../a.png' },
      { id: 'tiles-2', path: 'b.png' },
    ]);
    expect(tilesets.map(({ image }) => image)).toEqual(['tiles', 'tiles-2']);
    expect(levels.slice(1).map(({ settings }) => settings.layers.at(-1).tileset)).toEqual(['tiles', 'tiles-2']);
  });

  test('merges a tileset by field, and keeps one that the other side began to use', () => {
    const from = edited(map, update({ images: [{ id: 'i', path: 'i.png' }], tilesets: [sheet('cave', 'i')] }));
    const change = (fields) => update({ tilesets: [{ ...sheet('cave', 'i'), ...fields }] });
    expect(merge(change({ margin: 1 }), change({ name: 'Cave' }), from).tilesets).toMatchObject([
      { margin: 1, name: 'Cave' },
    ]);
    const { pack, clashes } = merge(change({ margin: 1 }), change({ margin: 2 }), from);
    expect(settleClash(pack, clashes[0], 'theirs', kinds).tilesets).toMatchObject([{ id: 'cave', margin: 2 }]);
    const use = onLevel('001', (level) => updateLayer(level, { id: 'decor' }, { tileset: 'cave' }));
    expect(merge(update({ images: [], tilesets: [] }), use, from)).toMatchObject({
      images: from.images,
      tilesets: from.tilesets,
      clashes: [],
    });
  });

  test('takes an empty base for a file that both sides added', () => {
    const other = edited(base, all(paint('003', 'mask', [4, 4]), setFields('003', { name: 'Other' })));
    const renewed = { ...other, levels: other.levels.map((level) => ({ ...level, uid: `new ${level.id}` })) };
    expect(byDriver({ ours: write(base), theirs: write(renewed) })).toMatchObject({
      ids: ['001', '002', '003', '003-2'],
      clashes: [],
    });
  });

  test('merges a level of an unknown kind as git would, and otherwise keeps both', () => {
    const foreign = (theirs) => {
      const texts = Object.entries(textsOf(base, paint('001', 'mask', [4, 0]), theirs, write));
      return byDriver(Object.fromEntries(texts.map(([name, text]) => [name, text.replace('"match3"', '"future"')])));
    };
    const { mask } = foreign(paint('001', 'mask', [4, 8])).level('001').unread.planes;
    expect([mask[0], mask[8]]).toEqual(['####.####', '####.####']);
    expect(foreign(paint('001', 'mask', [5, 0])).ids).toEqual(['001', '001-theirs', '002', '003']);
  });
});

test('a side that was upgraded keeps its uids, even where the other renamed the pack', () => {
  const old = asVersion1(base);
  const upgraded = byDriver({ base: old, ours: old, theirs: old }).pack;
  const theirs = edited(upgraded, setFields('001', { id: 'intro', name: 'Intro', notes: 'New' }));
  const ours = asVersion1(edited(base, all(update({ name: 'Other' }), setRules('001', { moveLimit: 3 }))));
  const merged = byDriver({ base: old, ours, theirs: textOf(theirs) });
  expect(merged.levels.map(({ uid }) => uid)).toEqual(upgraded.levels.map(({ uid }) => uid));
  expect(merged.levels[0]).toMatchObject({ id: 'intro', settings: { moveLimit: 3 } });
});

test('a pack that a script rebuilt with new uids is matched by id', () => {
  const texts = textsOf(base, setRules('002', { moveLimit: 3 }), setRules('002', { solidBlanks: true }));
  const merged = byDriver({ ...texts, ours: texts.ours.replaceAll('"uid": "', '"uid": "new') });
  expect(merged).toMatchObject({ ids: ['001', '002', '003'], notes: [] });
  expect(merged.level('002').settings).toMatchObject({ moveLimit: 3, solidBlanks: true });
});

describe('with a kind that is not built in', () => {
  const mergeWith = (kind, packs) => {
    const [base, ours, theirs] = packs.map((pack) =>
      sideOf(
        { ...createPack('Golf'), ...pack },
        (pack.levels ?? []).map(() => true),
      ),
    );
    return mergePacks({ base, ours, theirs, isBaseWhole: true }, [kind]);
  };

  test('definitions merge by field, and levels follow the version that is kept', () => {
    const packOf = (data) => ({ definitions: [club('iron', data)], levels: [hole('a', { club: 'iron' })] });
    expect(mergeWith(golf, [{}, { loft: 2 }, { picture: 'p' }].map(packOf)).pack.definitions).toEqual([
      club('iron', { loft: 2, picture: 'p' }),
    ]);
    const { pack, clashes } = mergeWith(golf, [{}, { loft: 2 }, { loft: 3 }].map(packOf));
    expect(pack.definitions.map(({ data }) => data.loft)).toEqual([2, 3]);
    expect(settleClash(pack, clashes[0], 'theirs', [golf])).toMatchObject(packOf({ loft: 3 }));
  });

  test('cells keep their meaning where both sides gave one number to different pieces', () => {
    const kind = {
      ...golf,
      settingsSchema: golf.settingsSchema.loose(),
      planes: () => [{ name: 'turf', values: { symbols: '.12' }, legend: 'pieces' }],
    };
    const placing = (piece, x) => {
      const edit = new LevelEdit(kind, createLevel(kind, { uid: 'a' }));
      if (piece) edit.set('turf', x, 0, legendValue(edit, 'pieces', piece));
      return { levels: [edit.level] };
    };
    const [level] = mergeWith(kind, [placing(), placing('tree', 0), placing('rock', 1)]).pack.levels;
    expect([0, 1].map((x) => legendOf(level, 'pieces')[level.planes.turf.cells[x] - 1])).toEqual(['tree', 'rock']);
    expect(mergeWith(kind, [placing(), placing('tree', 0), placing('rock', 0)]).clashes).toHaveLength(1);
  });
});
