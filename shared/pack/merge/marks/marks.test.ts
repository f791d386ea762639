import { describe, expect, test } from 'vitest';
import * as library from '../../../index.ts';
import { contentOf, textOf } from '../../../testing/packs.ts';
import { decodeText, encodeText } from '../../../text.ts';
import { emptyContext } from '../../context.ts';
import { moveLevels, removeLevels } from '../../level-list.ts';
import { duplicateLevels } from '../../testing/at-once.ts';
import { reframeLevel } from '../../reshape.ts';
import { mergedByGit } from '../testing/git.ts';
import {
  add,
  all,
  asVersion1,
  edited,
  onLevel,
  opened,
  paint,
  setFields,
  setRules,
  textsOf,
  threeLevels,
} from '../testing/versions.ts';
import { asTheyHadIt } from '../unsettled.ts';
import { parseLoosely } from './loose-json.ts';

const base = threeLevels();
const bodyOf = (level) => contentOf({ ...asTheyHadIt(level), id: '-' });

/** The pack that opens from git's conflict in each style. */
function conflicts(texts, attributes?) {
  return mergedByGit(texts, attributes).map(({ isClean, text, style }) => {
    expect(isClean).toBe(false);
    return { ...opened(text), style, text };
  });
}

function expectBothAdded(texts) {
  const added = [texts.ours, texts.theirs].flatMap((text) => opened(text).levels.slice(3));
  for (const { levels, clashes, style } of conflicts(texts)) {
    expect({ style, clashes }).toEqual({ style, clashes: [] });
    expect(levels.map(bodyOf)).toEqual([...base.levels, ...added].map(bodyOf));
  }
}

describe.each([
  ['version 2', textOf],
  ['version 1', asVersion1],
])('a conflict in a pack of %s', (_, write) => {
  const copyLast = (edit) => duplicateLevels(edit, ['003']);

  test.each([
    [
      'with the name that the app offers',
      all(add, paint('004', 'mask', [1, 1])),
      all(add, paint('004', 'mask', [2, 1])),
    ],
    [
      'that differ only in jelly',
      all(add, paint('004', 'jelly', [1, 1, 1])),
      all(add, paint('004', 'jelly', [2, 5, 1])),
    ],
    ['that differ only in their names', (edit) => add(edit, { name: 'Cave' }), (edit) => add(edit, { name: 'Lake' })],
    [
      'with the same corners',
      all(add, paint('004', 'mask', [0, 0], [8, 0], [0, 8], [8, 8], [4, 2])),
      all(add, paint('004', 'mask', [0, 0], [8, 0], [0, 8], [8, 8], [4, 5])),
    ],
    ['as copies of the last', all(copyLast, paint('004', 'mask', [4, 4])), all(copyLast, paint('004', 'mask', [4, 5]))],
    ['of other kinds, two against one', all(add, add), (edit) => add(edit, { kind: 'terrain' })],
  ])('keeps levels that both sides appended %s', (_, ours, theirs) => {
    expectBothAdded(textsOf(base, ours, theirs, write));
  });

  test.each(['001', '003'])('knows %s for one level that both sides edited', (id) => {
    for (const merged of conflicts(
      textsOf(base, setRules(id, { moveLimit: 5 }), setRules(id, { moveLimit: 6 }), write),
    )) {
      expect(merged.clashes).toHaveLength(1);
      expect([id, `${id}-theirs`].map((each) => merged.level(each).settings.moveLimit)).toEqual([5, 6]);
    }
  });

  test.each([
    ['in the middle', ['001', '002', 'boss']],
    ['at the end', ['boss', '001', '002']],
  ])('knows a nearly blank level %s for one that both sides painted', (_, ids) => {
    const blank = edited(base, (edit) => edit.update({ levels: [] }));
    const three = edited(blank, all(add, add, add));
    const levels = three.levels.map((level, index) => ({ ...level, id: ids[index], name: ids[index], seed: 1 }));
    const from = edited({ ...three, levels }, paint('002', 'mask', [0, 0]));
    const [plain] = conflicts(textsOf(from, paint('002', 'mask', [1, 1]), paint('002', 'mask', [1, 0]), write));
    expect(plain.clashes).toHaveLength(1);
    expect(plain.notes.at(-1)).toContain('Level "002": Both sides changed: Mask.');
  });

  test.each(['001', '002', '003'])('asks about %s when one side deleted it and the other edited it', (id) => {
    const [remove, change] = [(edit) => removeLevels(edit, [id]), setRules(id, { moveLimit: 5 })];
    for (const texts of [textsOf(base, remove, change, write), textsOf(base, change, remove, write)]) {
      const [plain] = conflicts(texts);
      expect(plain.clashes).toHaveLength(1);
      expect(plain.notes.at(-1)).toMatch(new RegExp(`Level "${id}": .* deleted it, or it is new`));
    }
  });

  test('names the levels that only one side has', () => {
    const named = (name) => (edit) => add(edit, { name });
    for (const { notes, clashes } of conflicts(
      textsOf(base, all(named('Cave'), named('Peak')), named('Lake'), write),
    )) {
      expect(clashes).toEqual([]);
      expect(notes).toContain('Kept from our side only: "004" (Cave), "005" (Peak).');
      expect(notes).toContain('Kept from their side only: "004" (Lake).');
    }
  });

  test('merges cells where the marks give a base, and otherwise keeps both versions', () => {
    // The first stroke is on both sides, so zdiff3 moves its row out of the conflict.
    const [ours, theirs] = [2, 5].map((x) => paint('003', 'mask', [4, 3], [x, 4]));
    const [plain, ...withBase] = conflicts(textsOf(base, ours, theirs, write));
    expect(plain.clashes).toHaveLength(1);
    expect(plain.levels.slice(2).map(bodyOf)).toEqual(
      [ours, theirs].map((change) => bodyOf(edited(base, change).levels[2])),
    );
    for (const { levels, clashes } of withBase) {
      expect(clashes).toEqual([]);
      expect(levels.map(contentOf)).toEqual(edited(base, all(ours, theirs)).levels.map(contentOf));
    }
  });

  test('rebuilds the side that got the new size of the other, but not its rows', () => {
    const widen = onLevel('002', (level) => reframeLevel(level, { x: -2, y: 0, width: 11, height: 9 }, emptyContext));
    const from = edited(base, paint('002', 'jelly', [1, 1, 1]));
    const stroke = paint('002', 'mask', [4, 4]);
    const [plain, ...withBase] = conflicts(textsOf(from, widen, stroke, write));
    expect(bodyOf(plain.level('002-theirs'))).toBe(bodyOf(edited(from, stroke).levels[1]));
    for (const { levels } of withBase)
      expect(levels.map(contentOf)).toEqual(edited(from, all(stroke, widen)).levels.map(contentOf));
  });

  test('keeps the edit of a level that the other side deleted or moved', () => {
    const from = edited(
      base,
      all((edit) => add(edit, { kind: 'xiangqi' }), add),
    );
    const rename = setFields('004', { notes: 'Edited' });
    for (const merged of conflicts(textsOf(from, (edit) => removeLevels(edit, ['004']), rename, write))) {
      expect(merged.level('004').notes).toBe('Edited');
    }
    const [, ...withBase] = conflicts(textsOf(from, (edit) => moveLevels(edit, ['004'], 0), rename, write));
    for (const merged of withBase) {
      expect(merged).toMatchObject({ ids: ['004', '001', '002', '003', '005'], clashes: [] });
      expect(merged.level('004').notes).toBe('Edited');
    }
  });
});

test('keeps levels that two scripts appended under one id', () => {
  const script = (x) => {
    const pack = library.readPack(encodeText(textOf(base)));
    const level = library.createLevel(library.match3, { id: '004' });
    level.planes.mask.cells.fill(1).fill(0, x, x + 1);
    return decodeText(library.writePack({ ...pack, levels: [...pack.levels, level] }));
  };
  expectBothAdded({ base: textOf(base), ours: script(1), theirs: script(2) });
});

test('keeps levels that were copied by hand, uid and all, in another layout', () => {
  const byHand = (row?) => {
    const json = JSON.parse(textOf(base));
    const [first] = json.levels;
    if (row)
      json.levels.push({ ...first, id: 'extra', name: 'extra', planes: { mask: first.planes.mask.with(4, row) } });
    return JSON.stringify(json, null, '\t');
  };
  expectBothAdded({ base: byHand(), ours: byHand('#.#######'), theirs: byHand('#####.###') });
});

test('reads marks of another size, Windows line ends, and a side that was upgraded', () => {
  const texts = textsOf(
    base,
    (edit) => add(edit, { name: 'Cave' }),
    (edit) => add(edit, { kind: 'mines' }),
    asVersion1,
  );
  const upgraded = { ...texts, ours: textOf(opened(texts.ours).pack) };
  const crlf = Object.fromEntries(
    Object.entries(upgraded).map(([name, text]) => [name, text.replaceAll('\n', '\r\n')]),
  );
  for (const merged of conflicts(crlf, '*.tilepack conflict-marker-size=3')) {
    expect(merged.text).toMatch(/^===\r$/m);
    expect(merged).toMatchObject({ ids: ['001', '002', '003', '004', '004-2'], clashes: [] });
  }
});

test('merges the name and the images', () => {
  const change = (name) => (edit) => edit.update({ name, images: [{ id: name, path: `art/${name}.png` }] });
  for (const merged of conflicts(textsOf(base, change('a'), change('b')))) {
    expect(merged).toMatchObject({
      name: 'a',
      images: [{ path: 'art/a.png' }, { path: 'art/b.png' }],
      clashes: [{ subject: 'name' }],
    });
  }
});

test('keeps all the text of a level that git mixed beyond repair', () => {
  const text = textOf(base).replace(
    / *"mask": \[/,
    '<<<<<<< ours\n=======\n"lava": ["hot"],\n>>>>>>> theirs\n"mask": [',
  );
  const merged = opened(text);
  expect(merged.notes.at(-1)).toContain('could not be rebuilt exactly');
  expect(bodyOf(merged.level('001'))).toBe(bodyOf(base.levels[0]));
  expect(merged.level('001-theirs').unread.planes.lava).toEqual(['hot']);
});

test.each([
  ['a lost and a spare comma', '{\n  "a": [\n    1\n    2,\n  ]\n}', { a: [1, 2] }],
  ['a lost bracket', '{\n  "a": {\n    "b": [\n      1\n    "c": 2\n  }\n}', { a: { b: [1], c: 2 } }],
  ['a spare bracket', '{\n  "a": {\n    "b": 1\n    ],\n    "c": 2\n  }\n}', { a: { b: 1, c: 2 } }],
  [
    'two items run together',
    '{\n  "a": [\n    {\n      "id": 1\n      "id": 2\n    }\n  ]\n}',
    { a: [{ id: 1 }, { id: 2 }] },
  ],
  ['a plane that is there twice', '{\n  "a": {"1": "x"},\n  "a": {"2": "y"}\n}', { a: { 1: 'x', 2: 'y' } }],
])('a rebuilt side may have %s', (_, text, value) => {
  expect(parseLoosely(text.split('\n').map((text, number) => ({ text, number, isMarked: false }))).root).toEqual(value);
});

test.each([
  ['{\n<<<<<<< ours\n=======\n}', 'line 2: this conflict has no closing mark'],
  ['{\n<<<<<<< ours\n>>>>>>> theirs\n}', 'line 3: the conflict mark ">>>>>>>" is out of place'],
  ['{\n<<<<<<< ours\n  "a": oops\n=======\n>>>>>>> theirs\n}', 'line 3: "oops" is not valid JSON here'],
  ['{\n<<<<<<< ours\n=======\n>>>>>>> theirs\n  "levels": [', 'the file may be cut short'],
])('refuses broken marks with their place', (text, message) => {
  expect(() => opened(text)).toThrow(message);
});
