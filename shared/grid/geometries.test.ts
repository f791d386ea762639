import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { middleOf, squareGeometries } from './geometry.ts';
import { isometricGeometry } from './isometric.ts';
import { boundsOfPoints, cellRect, contains } from './rect.ts';
import { staggeredGeometry } from './staggered.ts';

const cell = { width: 32, height: 20 };
const staggers = ['x', 'y'].flatMap((axis) =>
  ['odd', 'even'].flatMap((index) => [undefined, 8].map((side) => ({ axis, index, side }))),
);
const geometries = [
  ...Object.entries(squareGeometries),
  ['isometric', isometricGeometry],
  ...staggers.map((stagger) => [JSON.stringify(stagger), staggeredGeometry(stagger, cell)]),
];

const coordinate = fc.integer({ min: -20, max: 20 });
const place = fc.record({ x: coordinate, y: coordinate });
const area = fc.record({
  x: coordinate,
  y: coordinate,
  width: fc.integer({ min: 1, max: 5 }),
  height: fc.integer({ min: 1, max: 5 }),
});
// Avoids the cells' edges, which may belong to either cell.
const pixel = fc
  .record({ x: fc.integer({ min: -300, max: 300 }), y: fc.integer({ min: -300, max: 300 }) })
  .map(({ x, y }) => ({ x: x + 0.13, y: y + 0.37 }));

const edgesOf = (points) => points.map((point, at) => [point, points[(at + 1) % points.length]]);
const surfaceOf = (points) => edgesOf(points).reduce((sum, [a, b]) => sum + (a.x * b.y - b.x * a.y) / 2, 0);
const holds = (points, { x, y }) =>
  edgesOf(points).every(([a, b]) => (b.x - a.x) * (y - a.y) > (b.y - a.y) * (x - a.x));
const rounded = (value) =>
  JSON.stringify(value, (_, part) => (typeof part === 'number' ? Math.round(part * 1000) + 0 : part));

describe.each(geometries)('the geometry %s', (_, geometry) => {
  const shapeOf = (at) => geometry.outlineOf(cellRect(at), cell);

  it('puts every pixel in the cell whose outline holds it, and finds the pixel again', () => {
    fc.assert(
      fc.property(pixel, (point) => {
        const position = geometry.toCells(point, cell);
        expect(holds(shapeOf({ x: Math.floor(position.x), y: Math.floor(position.y) }), point)).toBe(true);
        expect(rounded(geometry.toPixels(position, cell))).toBe(rounded(point));
      }),
    );
  });

  it('outlines an area clockwise, inside its box', () => {
    fc.assert(
      fc.property(area, (cells) => {
        const outline = geometry.outlineOf(cells, cell);
        expect(surfaceOf(outline)).toBeCloseTo(surfaceOf(shapeOf(cells)) * cells.width * cells.height);
        expect(rounded(boundsOfPoints(outline))).toBe(rounded(geometry.boxOf(cells, cell)));
      }),
    );
  });

  it('visits each cell once, at its own box, which leads back to it', () => {
    fc.assert(
      fc.property(area, (cells) => {
        const seen = [];
        geometry.forEachBox(cells, cell, (x, y, left, top) => {
          seen.push(`${x},${y}`);
          expect(rounded({ x: left, y: top, ...cell })).toBe(rounded(geometry.boxOf(cellRect({ x, y }), cell)));
          for (const corner of [
            { x: left, y: top },
            { x: left + 31, y: top + 19 },
          ]) {
            expect(contains(geometry.cellsIn({ ...corner, width: 1, height: 1 }, cell), x, y)).toBe(true);
          }
        });
        expect([seen.length, new Set(seen).size]).toEqual(Array(2).fill(cells.width * cells.height));
      }),
      { numRuns: 30 },
    );
  });

  it('has one neighbour across each side', () => {
    fc.assert(
      fc.property(place, (at) => {
        const middle = geometry.toPixels(middleOf(at), cell);
        const across = edgesOf(shapeOf(at)).map(([a, b]) => {
          const { x, y } = geometry.toCells({ x: a.x + b.x - middle.x, y: a.y + b.y - middle.y }, cell);
          return `${Math.floor(x)},${Math.floor(y)}`;
        });
        expect(
          geometry
            .neighboursOf(at)
            .map(({ x, y }) => `${x},${y}`)
            .sort(),
        ).toEqual(across.sort());
      }),
    );
  });
});

it('draws diamonds and hexagons from the top of the picture down', () => {
  for (const [, geometry] of geometries.slice(4)) {
    const tops = [];
    geometry.forEachBox({ x: -1, y: 2, width: 4, height: 3 }, cell, (_x, _y, _left, top) => tops.push(top));
    expect(tops).toEqual(tops.toSorted((a, b) => a - b));
  }
});
