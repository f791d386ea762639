import { expect, it } from 'vitest';
import { Random } from '../shared/random.ts';
import { changesBetween, withChanges } from './file-changes.ts';

const bytes = (text) => Buffer.from(text);

it('makes the later file again, however its parts were moved, repeated, added or removed', () => {
  const random = Random.seeded(1);
  const parts = ['a', 'bb', '', 'cccc', ',', 'ddd', 'ee', 'f'].map(bytes);
  const file = () => Array.from({ length: random.below(10) }, () => random.pick(parts));
  for (let trial = 0; trial < 500; trial++) {
    const [earlier, later] = [file(), file()];
    const { added, kept } = changesBetween(earlier, later);
    expect(added.filter((part) => earlier.includes(part))).toEqual([]);
    expect(Buffer.concat(withChanges(Buffer.concat(earlier), Buffer.concat(added), kept))).toEqual(
      Buffer.concat(later),
    );
  }
});

it('names a run of unchanged parts once', () => {
  const [a, comma, b, c] = ['aa', ',', 'bbb', 'c'].map(bytes);
  expect(changesBetween([a, comma, b, comma, c], [a, comma, b, comma, bytes('new')]).kept).toEqual([
    { at: 0, from: 0, length: 7 },
  ]);
});

it('refuses bytes that the earlier file does not have', () => {
  expect(() => withChanges(bytes('abc'), bytes(''), [{ at: 0, from: 2, length: 2 }])).toThrow(/do not fit/);
  expect(() => withChanges(bytes('abc'), bytes('x'), [{ at: 2, from: 0, length: 1 }])).toThrow(/do not fit/);
});
