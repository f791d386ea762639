import { deepEqual } from 'fast-equals';
import { serialize } from 'node:v8';
import { expect, it } from 'vitest';
import { cutIntoPieces, joinPieces } from './pieces.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

it('leaves a small answer whole', () => {
  for (const value of [undefined, 'text', { list: [1, [2]], bytes: Uint8Array.of(1) }]) {
    expect(cutIntoPieces(value)).toEqual({ rest: value, pieces: [] });
  }
});

it.each([
  ['a long array', new Uint32Array(1_200_000).map((_, index) => index)],
  ['an image’s pixels', { data: new Uint8ClampedArray(5_000_000).map((_, index) => index % 251) }],
  [
    'long lists inside a long list',
    { levels: times(3000, (id) => ({ id, objects: times(id % 1000 ? 2 : 12_000, (x) => ({ x })) })) },
  ],
])('sends %s in small pieces', async (_, whole) => {
  const { rest, pieces } = cutIntoPieces(whole);
  const sizes = [rest, ...pieces].map((part) => serialize(part).length);
  expect(Math.max(...sizes)).toBeLessThan(serialize(whole).length / 2);
  expect(
    deepEqual(await joinPieces(structuredClone(rest), async () => structuredClone(pieces.shift() ?? null)), whole),
  ).toBe(true);
});
