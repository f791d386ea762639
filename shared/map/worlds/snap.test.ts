import { expect, it } from 'vitest';
import { snapBox } from './snap.ts';

const cell = { width: 16, height: 16 };
const other = { x: 5, y: 5, width: 100, height: 80 };
const snapped = (x, y, others = [other]) => snapBox({ x, y, width: 64, height: 48 }, others, cell, 10);

it('pulls a map against a neighbour’s side, and lines up their tops or bottoms', () => {
  expect(snapped(111, 9)).toEqual({
    x: 105,
    y: 5,
    guides: [
      { x: 105, y: 5, width: 0, height: 80 },
      { x: 5, y: 5, width: 164, height: 0 },
    ],
  });
  expect(snapped(-55, 40)).toMatchObject({ x: -59, y: 37 });
});

it('otherwise moves by whole cells of the nearest map', () => {
  expect(snapped(108, 56)).toMatchObject({ x: 105, y: 53 });
  expect(snapped(500, 9)).toEqual({ x: 501, y: 5, guides: [] });
  expect(snapped(23, -9, [])).toEqual({ x: 16, y: -16, guides: [] });
});
