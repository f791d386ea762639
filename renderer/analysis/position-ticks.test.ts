import { expect, it } from 'vitest';
import { positionTicks } from './position-ticks.ts';

it('labels every level of a few, and round numbers of many', () => {
  expect(positionTicks(1, 6)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(positionTicks(13, 57)).toEqual([15, 20, 25, 30, 35, 40, 45, 50, 55]);
  expect(positionTicks(1, 10_000)).toHaveLength(20);
});
