import { expect, it } from 'vitest';
import { squareGeometry } from '../../shared/grid/geometry.ts';
import { isometricGeometry } from '../../shared/grid/isometric.ts';
import { cellRect } from '../../shared/grid/rect.ts';
import { regionOf } from '../../shared/grid/region.ts';
import { staggeredGeometry } from '../../shared/grid/staggered.ts';
import { traceOuterSides, traceSpanEdges } from './outline.ts';

const cell = { width: 64, height: 64 };

function segmentsOf(trace, geometry, cells) {
  const points = [];
  const add = (x, y) => points.push(`${x},${y}`);
  const region = regionOf(cells.map(cellRect));
  trace({ moveTo: add, lineTo: add }, region, region, { x: 0, y: 0, ...cell, geometry });
  return points.flatMap((from, index) => (index % 2 ? [] : [from, points[index + 1]].sort().join(' '))).sort();
}

it.each([squareGeometry, isometricGeometry])('both ways of tracing agree on $name cells', (geometry) => {
  const cells = [0, 1, 2].map((y) => ({ x: y >> 1, y }));
  expect(segmentsOf(traceSpanEdges, geometry, cells)).toHaveLength(10);
  expect(segmentsOf(traceOuterSides, geometry, cells)).toEqual(segmentsOf(traceSpanEdges, geometry, cells));
});

it('a hexagon with its six neighbours has 18 outer sides', () => {
  const geometry = staggeredGeometry({ axis: 'y', index: 'odd', side: 32 }, cell);
  const middle = { x: 3, y: 3 };
  expect(new Set(segmentsOf(traceOuterSides, geometry, [middle, ...geometry.neighboursOf(middle)])).size).toBe(18);
});
