import { expect, it } from 'vitest';
import { harderThanExpected } from './surprises.ts';

it('lists the levels that were clearly harder than expected, the widest gap first', () => {
  const observations = [
    ['harder', 400, 1000, 0.5],
    ['hardest', 300, 1000, 0.6],
    ['easier', 900, 1000, 0.5],
    ['a small gap', 47_000, 100_000, 0.5],
    ['few attempts', 3, 10, 0.5],
    ['nothing expected', 0, 1000, undefined],
  ].map(([uid, wins, attempts, leftOut]) => ({ uid, wins, attempts, leftOut }));
  expect(harderThanExpected(observations)).toEqual([
    { uid: 'hardest', rate: 0.3, expected: 0.6 },
    { uid: 'harder', rate: 0.4, expected: 0.5 },
  ]);
});
