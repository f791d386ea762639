import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseJson } from '../json.ts';
import { formatJson } from './format-json.ts';

it('writes what JSON.stringify would, but for white space', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary-ascii' }), (value) => {
      expect(JSON.stringify(parseJson(formatJson(value)))).toBe(JSON.stringify(value));
    }),
  );
});

it('writes typed lists of any length', () => {
  const short = [0, 9, 10, 2 ** 31, 2 ** 32 - 1];
  const long = Array.from({ length: 5000 }, (_, index) => short[index % short.length]);
  const lists = [long, short, long.toReversed()];
  const json = { name: '\0关', lists: lists.map((list) => Uint32Array.from(list)) };
  expect(parseJson(formatJson(json))).toEqual({ ...json, lists });
});

it('writes any iterable as a list, and stops one that passes the limit for a file', () => {
  function* rows(amount, row) {
    for (let index = 0; index < amount; index++) yield row;
  }
  const json = { none: rows(0, []), some: [{ rows: rows(2, [0.5, -1]) }], typed: [new Uint32Array(0)] };
  const row = [0.5, -1];
  expect(parseJson(formatJson(json))).toEqual({ none: [], some: [{ rows: [row, row] }], typed: [[]] });
  expect(() => formatJson(rows(Infinity, 'x'.repeat(1 << 20)))).toThrow('over the limit of 256 MB for a file');
});
