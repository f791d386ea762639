import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../errors.ts';
import { checkLevel } from '../puzzles/analyze.ts';
import { readPack, writePack } from '../puzzles/pack-file.ts';
import { kindNamed } from '../puzzles/registry.ts';
import { Random } from '../random.ts';
import { textOf, documentOf } from '../testing/packs.ts';
import { randomEdit } from '../testing/random-edits.ts';
import { emptyContext } from './context.ts';
import { addLevel } from './level-list.ts';
import { duplicateLevels } from './testing/at-once.ts';
import { createLevel } from './level.ts';
import { createPack } from './model.ts';
import { reframeLevel } from './reshape.ts';

const board = (id = 'a') => createLevel(kindNamed('mines'), { id, width: 40, height: 40 });
const setLand =
  (x, y, value = 1) =>
  (edit) =>
    edit.level('a', (level) => level.set('mask', x, y, value));

/** A random edit may be refused, as long as nothing has changed. */
function attempt(document, change) {
  try {
    document.transact('Edit', change);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

describe('history', () => {
  it('undoes and redoes any sequence of edits through the identical packs', () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const random = Random.seeded(seed);
        const document = documentOf(createPack('Walk'));
        const texts = new Map([[0, textOf(document.pack)]]);
        for (let step = 0; step < 40; step++) {
          // Several edits in one transaction, as a change to many levels makes.
          attempt(document, (edit) => Array.from({ length: 1 + random.below(3) }, () => randomEdit(edit, random)));
          if (texts.has(document.revision)) expect(textOf(document.pack)).toBe(texts.get(document.revision));
          texts.set(document.revision, textOf(document.pack));
        }
        while (document.undo()) expect(textOf(document.pack)).toBe(texts.get(document.revision));
        while (document.redo()) expect(textOf(document.pack)).toBe(texts.get(document.revision));
      }),
      { numRuns: 25 },
    );
  });

  it('survives a walk of thousands of edits, undos and cancelled gestures', () => {
    const random = Random.seeded(7);
    const document = documentOf(createPack('Walk', [board()]));
    const start = textOf(document.pack);
    for (let step = 1; step <= 5000; step++) {
      const roll = random.below(10);
      if (roll === 0) document.undo();
      else if (roll === 1) document.redo();
      else {
        attempt(document, (edit) => {
          randomEdit(edit, random);
          if (roll === 2) edit.revert();
        });
      }
      if (step % 100 > 0) continue;
      const reopened = readPack(writePack(document.pack));
      expect(textOf(reopened)).toBe(textOf(document.pack));
      expect(reopened.levels.map((level) => checkLevel(level, emptyContext))).toEqual(
        document.pack.levels.map((level) => checkLevel(level, emptyContext)),
      );
    }
    expect(document.revision).toBeGreaterThan(2000);
    while (document.undo());
    expect(textOf(document.pack)).toBe(start);
  });

  it('makes one step of a gesture, and none of a cancelled one', () => {
    const pack = createPack('', [board()]);
    const before = textOf(pack);
    const document = documentOf(pack);
    const cancelled = document.begin('Paint');
    cancelled.apply(setLand(1, 1));
    cancelled.cancel();
    expect([document.pack, textOf(document.pack), document.undoStep]).toEqual([pack, before, undefined]);

    const stroke = document.begin('Paint');
    for (const x of [1, 20, 39]) stroke.apply(setLand(x, 1));
    stroke.commit();
    document.undo();
    expect(document.pack).toBe(pack);
    expect(textOf(document.pack)).toBe(before);
  });

  it('records nothing, and keeps the redo steps, when an edit changes nothing', () => {
    const document = documentOf(createPack('', [board()]));
    document.transact('Paint', setLand(1, 1));
    document.undo();
    document.transact('Erase', setLand(1, 1, 0));
    document.transact('Rename', (edit) => edit.level('a', (level) => level.update({ name: 'a' })));
    expect([document.undoStep, document.redoStep?.label]).toEqual([undefined, 'Paint']);
  });

  it('never gives a new edit the revision of an undone one', () => {
    const document = documentOf(createPack('', [board()]));
    document.transact('Paint', setLand(1, 1));
    const saved = document.revision;
    document.undo();
    document.transact('Paint', setLand(2, 2));
    expect(document.revision).not.toBe(saved);
  });

  it('names a pack without an undo step, and keeps the name through undo', () => {
    const document = documentOf(createPack('Untitled', [board()]));
    document.transact('Paint', setLand(1, 1));
    document.replaceName('Untitled', 'Caves');
    const named = document.pack;
    expect(document.undo().label).toBe('Paint');
    expect(document.pack.name).toBe('Caves');
    document.redo();
    expect(document.pack).toBe(named);
  });

  it('reports only the cells near an edit as dirty', () => {
    const reports = [];
    const document = documentOf(createPack('', [board()]), {
      onChange: (dirty) => reports.push(...(dirty.get('a') ?? [])),
    });
    document.transact('Paint', setLand(20, 3));
    document.undo();
    expect(reports).toEqual([
      { x: 20, y: 3, width: 1, height: 1 },
      { x: 16, y: 0, width: 16, height: 16 },
    ]);
  });
});

describe('an edit that would make a pack unopenable', () => {
  const terrain = kindNamed('terrain');
  const marker = { type: 'start', name: 'Lost', x: 40, y: 0, properties: [] };
  const cases = [
    [/two levels have the id "b"/, (edit) => edit.level('a', (level) => level.update({ id: 'b' }))],
    [
      /256×9 is over the limit of 255×255/,
      (edit) => edit.level('a', (level) => reframeLevel(level, { x: 0, y: 0, width: 256, height: 9 }, emptyContext)),
    ],
    [/level "a": seed/, (edit) => edit.level('a', (level) => level.update({ seed: -1 }))],
    [
      /level "a": skin/,
      (edit) => edit.level('a', (level) => level.update({ settings: { ...level.level.settings, skin: 3 } })),
    ],
    [/"Lost" at 40, 0 is outside/, (edit) => edit.level('a', (level) => level.update({ markers: [marker] }))],
    [/limit of 10,000 levels/, (edit) => edit.update({ levels: Array(10_001).fill(edit.pack.levels[0]) })],
    [
      /limit of 256 MB/,
      (edit) =>
        edit.level('a', (level) =>
          level.update({ properties: Array(900).fill({ name: 'p', type: 'string', value: '字'.repeat(100_000) }) }),
        ),
    ],
    [
      /limit of 128 million cells/,
      (edit) => {
        addLevel(edit, { kind: terrain, name: 'Huge', width: 4096, height: 4096 });
        for (;;)
          duplicateLevels(
            edit,
            edit.pack.levels.map(({ id }) => id),
          );
      },
    ],
  ];

  it.each(cases)('is refused and taken back: %s', (message, change) => {
    const document = documentOf(createPack('', [board(), board('b')]));
    const before = textOf(document.pack);
    const paintThenChange = (edit) => {
      setLand(0, 0)(edit);
      change(edit);
    };
    expect(() => document.transact('Edit', paintThenChange)).toThrow(message);
    expect([textOf(document.pack), document.undoStep]).toEqual([before, undefined]);
  });
});
