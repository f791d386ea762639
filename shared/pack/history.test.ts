import { describe, expect, it } from 'vitest';
import { FLIP_X } from '../grid/orientation.ts';
import { InputError } from '../errors.ts';
import { kinds } from '../puzzles/registry.ts';
import { Random } from '../random.ts';
import { documentOf, samplePack, textOf } from '../testing/packs.ts';
import { randomEdit } from '../testing/random-edits.ts';
import { encodeText } from '../text.ts';
import { estimateFileBytes } from './file-size.ts';
import { removeLevels } from './level-list.ts';
import { createPack } from './model.ts';
import { turnLevel } from './reshape.ts';
import { golf, hole } from './testing/golf.ts';

const paint = (x) => (edit) => edit.level('a', (level) => level.set('turf', x, 0, 1));
const flip = (edit) => edit.level('a', (level) => turnLevel(level, FLIP_X));
const course = (side, options = {}) =>
  documentOf(createPack('', [hole('a', {}, { width: side, height: side })]), { kinds: [golf], ...options });
const firstRow = ({ levels }) => levels[0].planes.turf.cells.subarray(0, 3).join('');

describe('a snapshot', () => {
  it('stays as it was through edits and undo', () => {
    const document = course(3);
    document.transact('Paint', paint(0));
    const { pack, revision } = document.snapshot();
    expect(revision).toBe(document.revision);
    document.transact('Paint', paint(1));
    expect(firstRow(pack)).toBe('100');
    while (document.undo());
    expect([firstRow(pack), firstRow(document.pack)]).toEqual(['100', '000']);
  });

  it('leaves out a stroke that is still open', () => {
    const document = course(3);
    document.transact('Paint', paint(0));
    document.begin('Paint').apply(paint(2));
    expect([firstRow(document.snapshot().pack), firstRow(document.pack)]).toEqual(['100', '101']);
  });
});

describe('the history’s budget', () => {
  it('forgets the oldest steps, and keeps each revision true', () => {
    const document = course(500, { historyBytes: 1_000_000 });
    document.transact('Paint', paint(0));
    const rows = new Map();
    for (let turn = 0; turn < 10; turn++) {
      document.transact('Flip', flip);
      rows.set(document.revision, firstRow(document.pack));
    }
    let undone = 0;
    for (; document.undo(); undone++) expect(firstRow(document.pack)).toBe(rows.get(document.revision));
    expect([undone, document.forgottenSteps]).toEqual([3, 8]);
  });

  it('counts deleted levels, and always keeps the last step', () => {
    const document = course(500, { historyBytes: 100_000 });
    document.transact('Paint', paint(0));
    document.transact('Delete', (edit) => removeLevels(edit, ['a']));
    expect([document.undo()?.label, document.undo(), firstRow(document.pack)]).toEqual(['Delete', undefined, '100']);
  });
});

it('estimates a file’s size from above, and the same after edits as afresh', () => {
  const random = Random.seeded(11);
  const document = documentOf({ ...samplePack(), levels: samplePack().levels.slice(-6) });
  for (let step = 0; step < 150; step++) {
    try {
      if (random.below(5) === 0) document.undo();
      else document.transact('Edit', (edit) => [1, 2].map(() => randomEdit(edit, random)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    const estimate = estimateFileBytes(document.pack, kinds);
    expect(estimate).toBe(estimateFileBytes(document.snapshot().pack, kinds));
    expect(estimate).toBeGreaterThanOrEqual(encodeText(textOf(document.pack)).length);
  }
});
