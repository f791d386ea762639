import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boundsOfPoints } from '../grid/rect.ts';
import { startingSettings } from './grids.ts';
import { shownLayer } from './layers.ts';
import { ObjectFrame } from './object-frame.ts';

it('finds the box around an object’s outline', () => {
  const pixels = fc.integer({ min: 0, max: 100 });
  const objects = fc.record({
    shape: fc.constantFrom('point', 'rectangle', 'ellipse', 'capsule', 'text', 'tile'),
    align: fc.constantFrom('topleft', 'bottom'),
    rotation: fc.constantFrom(0, 30, 90, 215),
    ...{ x: pixels, y: pixels, width: pixels, height: pixels },
  });
  const layer = { type: 'objects', id: 'things', ...shownLayer, offset: { x: 5, y: -7 } };
  const property = fc.property(fc.constantFrom('orthogonal', 'isometric'), objects, (grid, object) => {
    const frame = new ObjectFrame(startingSettings(grid), layer, object);
    const [found, traced] = [frame.bounds(), boundsOfPoints(frame.outline())];
    // An outline cuts a curve into straight lines.
    const tolerance = ['ellipse', 'capsule'].includes(object.shape) ? 1 : 1e-9;
    for (const key of ['x', 'y', 'width', 'height']) expect(Math.abs(found[key] - traced[key])).toBeLessThan(tolerance);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
