import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { floodFill } from './flood.ts';
import { cellAt, gridFromRows, gridToRows } from './grid.ts';
import { combine, ROTATE_CLOCKWISE, turnGrid, turnRect } from './orientation.ts';
import { boundsOf, cellRect, forEachCell, grow, unionOf } from './rect.ts';
import { hasCell, regionOf, spansOf } from './region.ts';
import { dab, ellipse, lineCells, outline, rectangle } from './shapes.ts';

const picture = (areas) => gridToRows(regionOf(areas)).map((row) => row.map((cell) => (cell ? '#' : '.')).join(''));
const size = fc.record({ width: fc.integer({ min: 1, max: 30 }), height: fc.integer({ min: 1, max: 30 }) });
const point = fc.record({ x: fc.integer({ min: -50, max: 50 }), y: fc.integer({ min: -50, max: 50 }) });

describe('shapes', () => {
  it('joins any two cells without a gap', () => {
    fc.assert(
      fc.property(point, point, (from, to) => {
        const cells = lineCells(from, to);
        expect([cells[0], cells.at(-1)]).toEqual([from, to].map(({ x, y }) => ({ x, y })));
        cells.slice(1).forEach(({ x, y }, index) => {
          expect(Math.max(Math.abs(x - cells[index].x), Math.abs(y - cells[index].y))).toBe(1);
        });
      }),
    );
  });

  it('has square small brushes and round large ones', () => {
    expect(dab({ x: 5, y: 5 }, 3)).toEqual([{ x: 4, y: 4, width: 3, height: 3 }]);
    expect(picture(dab({ x: 0, y: 0 }, 4))).toEqual(['.##.', '####', '####', '.##.']);
    expect(picture(dab({ x: 0, y: 0 }, 5))).toEqual(['.###.', '#####', '#####', '#####', '.###.']);
  });

  it('draws ellipses that fill their bounds and mirror both ways', () => {
    fc.assert(
      fc.property(size, (wanted) => {
        const spans = ellipse(boundsOf(wanted));
        const rows = picture(spans);
        expect(unionOf(spans)).toEqual(boundsOf(wanted));
        expect(rows.toReversed().map((row) => [...row].reverse().join(''))).toEqual(rows);
      }),
    );
  });

  it('draws outlines as thick as asked', () => {
    expect(picture(outline(rectangle, boundsOf({ width: 6, height: 5 }), 2))).toEqual([
      '######',
      '######',
      '##..##',
      '######',
      '######',
    ]);
  });

  it('draws outlines that a fill cannot pass', () => {
    fc.assert(
      fc.property(size, (wanted) => {
        const bounds = { ...wanted, x: 1, y: 1 };
        const rim = regionOf(outline(ellipse, bounds, 1));
        const whole = regionOf(ellipse(bounds));
        const outside = regionOf(floodFill(grow(bounds, 1), { x: 0, y: 0 }, (x, y) => Number(hasCell(rim, x, y))));
        forEachCell(bounds, (x, y) => expect(hasCell(outside, x, y)).toBe(!hasCell(whole, x, y)));
      }),
      { numRuns: 30 },
    );
  });
});

describe('flood fill', () => {
  const grid = gridFromRows([
    [1, 0, 1, 1],
    [1, 0, 0, 1],
    [1, 1, 1, 1],
    [0, 0, 0, 0],
  ]);
  const read = (x, y) => cellAt(grid, x, y);

  it('goes round bends and not across corners', () => {
    expect(picture(floodFill(grid, { x: 0, y: 0 }, read))).toEqual(['#.##', '#..#', '####']);
    expect(picture(floodFill(grid, { x: 1, y: 0 }, read))).toEqual(['#.', '##']);
  });

  it('gives nothing outside the grid or past its limit', () => {
    expect(floodFill(grid, { x: 4, y: 0 }, read)).toEqual([]);
    expect(floodFill(grid, { x: 0, y: 0 }, read, 8)).toEqual([]);
  });
});

describe('regions', () => {
  it('shrinks to what is left when cells are taken away', () => {
    const region = regionOf(
      [{ x: 2, y: 2, width: 3, height: 2 }],
      [{ x: 0, y: 0, width: 9, height: 3 }, cellRect({ x: 3, y: 3 })],
    );
    expect(spansOf(region)).toEqual([cellRect({ x: 2, y: 3 }), cellRect({ x: 4, y: 3 })]);
    expect(region).toMatchObject({ x: 2, y: 3, width: 3, height: 1 });
    expect(regionOf([region], [region])).toBeNull();
  });
});

describe('orientations', () => {
  const grid = gridFromRows([
    [1, 2, 3],
    [4, 5, 6],
  ]);

  it('rotates clockwise', () => {
    expect(gridToRows(turnGrid(grid, ROTATE_CLOCKWISE))).toEqual([
      [4, 1],
      [5, 2],
      [6, 3],
    ]);
  });

  it('combines turns, and moves a rectangle with its cells', () => {
    forEachCell(boundsOf({ width: 8, height: 8 }), (first, second) => {
      const turned = turnGrid(grid, combine(first, second));
      expect(turnGrid(turnGrid(grid, first), second)).toEqual(turned);
      const { x, y } = turnRect(cellRect({ x: 2, y: 0 }), grid, combine(first, second));
      expect(cellAt(turned, x, y)).toBe(3);
    });
  });
});
