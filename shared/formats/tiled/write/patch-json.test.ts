import fc from 'fast-check';
import { expect, it } from 'vitest';
import { patchJson } from './patch-json.ts';

it('gives the wanted value, whatever stood there', () => {
  const key = fc.constantFrom('id', 'name', 'a');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, 'x', null),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value')),
    ),
  }));
  fc.assert(
    fc.property(value, value, (before, wanted) => {
      const text = JSON.stringify(before, null, 3);
      expect(JSON.parse(patchJson(text, wanted))).toEqual(wanted);
    }),
  );
});

it('changes only the text of what differs', () => {
  const text = '{ "data":[1, 2,\n  3, 4],\n "objects":[\n  { "id":1, "x":1.50 }, \n  { "id":2, "x":2 }] }\n';
  const wanted = {
    objects: [
      { id: 2, x: 2 },
      { id: 3, x: 7 },
    ],
    data: [1, 2, 9, 4],
  };
  expect(patchJson(text, wanted)).toBe(
    '{ "data":[1, 2,\n  9, 4],\n "objects":[\n  { "id":2, "x":2 }, \n  { "id":3, "x":7 }] }\n',
  );
});
