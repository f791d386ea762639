import { expect, it } from 'vitest';
import { positionTicks } from './position-ticks.ts';

it('labels every level of a few, and round numbers of many', () => {
  expect(positionTicks(1, 6, 1000)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(positionTicks(13, 57, 1000)).toEqual([15, 20, 25, 30, 35, 40, 45, 50, 55]);
  expect(positionTicks(1, 10_000, 1000)).toHaveLength(20);
});

it('labels fewer where they would touch', () => {
  expect(positionTicks(1, 10_000, 300)).toEqual([2000, 4000, 6000, 8000, 10_000]);
});
