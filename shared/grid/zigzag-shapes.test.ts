import fc from 'fast-check';
import { expect, it } from 'vitest';
import { middleOf, UNIT_CELL } from './geometry.ts';
import { forEachCell } from './rect.ts';
import { staggeredGeometry } from './staggered.ts';
import { zigzagShape } from './zigzag-shapes.ts';

const geometries = fc
  .record({
    axis: fc.constantFrom('x', 'y'),
    index: fc.constantFrom('odd', 'even'),
    side: fc.constantFrom(undefined, 14),
  })
  .map((stagger) => staggeredGeometry(stagger, { width: 32, height: 28 }));
const cell = fc.record({ x: fc.integer({ min: -3, max: 20 }), y: fc.integer({ min: -3, max: 20 }) });
const shapes = fc.constantFrom('rectangle', 'ellipse');

function cellsOf(areas) {
  const cells = [];
  for (const area of areas) forEachCell(area, (x, y) => cells.push({ x, y }));
  return cells;
}

it('takes the cells whose middles the shape covers', () => {
  const property = fc.property(geometries, shapes, cell, cell, (geometry, shape, from, to) => {
    const middle = (each) => geometry.toPixels(middleOf(each), UNIT_CELL);
    const margin = shape === 'ellipse' ? 0.26 : 0.01;
    const isCovered = (each) => {
      const shares = ['x', 'y'].map((axis) => {
        const [start, end, at] = [from, to, each].map((point) => middle(point)[axis]);
        return Math.abs(at - (start + end) / 2) / (Math.abs(end - start) / 2 + margin);
      });
      return (shape === 'ellipse' ? Math.hypot(...shares) : Math.max(...shares)) <= 1;
    };
    const covered = cellsOf([{ x: -6, y: -6, width: 30, height: 30 }]).filter(isCovered);
    expect(cellsOf(zigzagShape(geometry, from, to, { shape }))).toEqual(covered);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

it('makes a rim of the cells that are so many steps from the outside', () => {
  const rims = fc.integer({ min: 1, max: 3 });
  const property = fc.property(geometries, shapes, cell, cell, rims, (geometry, shape, from, to, rim) => {
    const filled = cellsOf(zigzagShape(geometry, from, to, { shape }));
    const inside = new Set(filled.map(({ x, y }) => `${x} ${y}`));
    const getsOut = (each, steps) =>
      !inside.has(`${each.x} ${each.y}`) ||
      (steps > 0 && geometry.neighboursOf(each).some((next) => getsOut(next, steps - 1)));
    expect(cellsOf(zigzagShape(geometry, from, to, { shape, rim }))).toEqual(
      filled.filter((each) => getsOut(each, rim)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
