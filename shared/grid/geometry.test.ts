import fc from 'fast-check';
import { expect, it } from 'vitest';
import { middleOf, squareGeometry as geometry } from './geometry.ts';
import { boundsOf, cellRect, contains } from './rect.ts';

const coordinate = fc.integer({ min: -50, max: 50 });
const point = fc.record({ x: coordinate, y: coordinate });
const size = fc.record({ width: fc.integer({ min: 1, max: 64 }), height: fc.integer({ min: 1, max: 64 }) });

it('finds a cell again from the pixel in its middle', () => {
  fc.assert(
    fc.property(point, size, (position, cell) => {
      const pixel = geometry.toPixels(middleOf(position), cell);
      expect(geometry.toCells(pixel, cell)).toEqual(middleOf(position));
      expect(contains(geometry.boxOf(cellRect(position), cell), pixel.x, pixel.y)).toBe(true);
      expect(geometry.cellsIn({ ...pixel, width: 0.1, height: 0.1 }, cell)).toEqual(cellRect(position));
    }),
  );
});

it('outlines an area, and visits its cells in reading order', () => {
  const cell = { width: 10, height: 4 };
  const corners = geometry.outlineOf({ x: -1, y: 1, width: 3, height: 2 }, cell).map(({ x, y }) => `${x},${y}`);
  expect(corners).toEqual(['-10,4', '20,4', '20,12', '-10,12']);
  const visits = [];
  geometry.forEachBox(boundsOf({ width: 2, height: 2 }), cell, (...values) => visits.push(values.join()));
  expect(visits).toEqual(['0,0,0,0', '1,0,10,0', '0,1,0,4', '1,1,10,4']);
});
