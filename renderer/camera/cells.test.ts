import { describe, expect, it } from 'vitest';
import { squareGeometry } from '../../shared/grid/geometry.ts';
import { isometricGeometry } from '../../shared/grid/isometric.ts';
import { contains, forEachCell } from '../../shared/grid/rect.ts';
import { staggeredGeometry } from '../../shared/grid/staggered.ts';
import { fit, pixelAtPoint, zoomBy } from './camera.ts';
import { cellsInView, frameFor, hasStraightRows, middlePoint, neighbourToward, positionAtPixel } from './cells.ts';

const cell = { width: 64, height: 48 };
const bounds = { x: 0, y: 0, width: 9, height: 7 };
const canvas = { x: 0, y: 0, width: 800, height: 600 };
const limits = { minZoom: 1, maxZoom: 999, fitMargin: 12, movement: 'free' };

describe.each([
  [squareGeometry, true],
  [isometricGeometry, true],
  [staggeredGeometry({ axis: 'y', index: 'odd' }, cell), false],
  [staggeredGeometry({ axis: 'x', index: 'even', side: 32 }, cell), false],
])('a camera on $0.name cells', (geometry, isStraight) => {
  const frame = frameFor({ geometry, cell, bounds }, { canvas, pixelRatio: 1, limits });
  const pixelOf = (camera, place) => pixelAtPoint(camera, middlePoint(geometry, place));

  it('fits every cell, finds each under its pixel, and knows which are in view', () => {
    const close = zoomBy(fit(frame), 3);
    forEachCell(bounds, (x, y) => {
      const pixel = pixelOf(fit(frame), { x, y });
      expect(contains(canvas, pixel.x, pixel.y)).toBe(true);
      expect(Object.values(positionAtPixel(fit(frame), pixel)).map(Math.floor)).toEqual([x, y]);
      const near = pixelOf(close, { x, y });
      expect(!contains(canvas, near.x, near.y) || contains(cellsInView(close), x, y)).toBe(true);
    });
  });

  it('swipes to the neighbour that lies that way', () => {
    const start = { x: 3, y: 3 };
    const from = pixelOf(fit(frame), start);
    for (const neighbour of geometry.neighboursOf(start)) {
      const to = pixelOf(fit(frame), neighbour);
      expect(neighbourToward(frame, start, { x: to.x - from.x, y: to.y - from.y })).toEqual(neighbour);
    }
  });

  it('glides from cell to cell without a jump', () => {
    const [from, half, to] = [2, 2.5, 3].map((y) => middlePoint(geometry, { x: 1, y }));
    expect(half).toEqual({ x: expect.closeTo((from.x + to.x) / 2), y: expect.closeTo((from.y + to.y) / 2) });
  });

  it('knows whether rows are straight', () => expect(hasStraightRows(geometry)).toBe(isStraight));
});
