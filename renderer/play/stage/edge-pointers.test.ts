import { expect, it } from 'vitest';
import { lookAt } from '../../camera/camera.ts';
import { edgePointers } from './edge-pointers.ts';

const frame = {
  canvas: { width: 400, height: 200 },
  bounds: { x: 0, y: 0, width: 200, height: 200 },
  aspect: 1,
  pixelRatio: 1,
  limits: { minZoom: 6, maxZoom: 160, fitMargin: 0, movement: 'confined' },
};
const camera = lookAt(frame, { x: 100, y: 100 }, 20);

it('points from the edge toward what is out of sight, nearest first and without overlap', () => {
  const [seen, east, fartherEast, north] = [105, 130, 190, 100].map((x) => ({ x, y: x === 100 ? 80 : 100 }));
  expect(edgePointers([seen, fartherEast, east, north], camera)).toEqual([
    { target: north, at: { x: 200, y: 32 }, angle: -Math.PI / 2 },
    { target: east, at: { x: 368, y: 100 }, angle: 0 },
  ]);
});
