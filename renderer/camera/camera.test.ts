import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  areaInView,
  fit,
  focusOn,
  lookAt,
  centreOf,
  panBy,
  pixelAtPoint,
  pointAtPixel,
  reveal,
  zoomBy,
} from './camera.ts';
import { buttonOf, turnWheel } from './input.ts';

const free = { minZoom: 1 / 16, maxZoom: 256, fitMargin: 12, movement: 'free' };
const confined = { minZoom: 6, maxZoom: 160, fitMargin: 0, movement: 'confined' };
const huge = { x: 0, y: 0, width: 255, height: 255 };
const small = { x: -1, y: -1, width: 10, height: 10 };

const frameOf = (limits, bounds = huge, rest = {}) => ({
  canvas: { width: 800, height: 600 },
  aspect: 1,
  pixelRatio: 1,
  limits,
  bounds,
  ...rest,
});
const lookedAt = (camera) => centreOf(areaInView(camera));

describe('fitting', () => {
  it('centres the picture inside the margin, at whole screen pixels to a unit', () => {
    expect(fit(frameOf(confined, small))).toMatchObject({ origin: { x: 160, y: 60 }, zoom: 60 });
    expect(fit(frameOf(free, small)).zoom).toBe(57);
    expect(fit(frameOf(free, small, { pixelRatio: 2 })).zoom).toBe(57.5);
    expect(fit(frameOf(free, small, { aspect: 2 })).zoom).toBe(28);
  });

  it('does not blow up a tiny picture, and shows all of a vast one', () => {
    expect(fit(frameOf(free, { x: 0, y: 0, width: 1, height: 1 })).zoom).toBe(96);
    expect(fit(frameOf(free, { x: 0, y: 0, width: 4096, height: 4096 })).zoom).toBe(576 / 4096);
  });
});

describe('limits', () => {
  it('a free camera keeps an edge in sight', () => {
    const camera = panBy(fit(frameOf(free, small)), { x: 9999, y: -9999 });
    expect(pixelAtPoint(camera, { x: -1, y: 9 })).toEqual({ x: 800 - 48, y: 48 });
  });

  it('a confined camera keeps a picture that fits centred and whole', () => {
    const camera = fit(frameOf(confined, small));
    expect(zoomBy(panBy(camera, { x: 300, y: -70 }), 0.1)).toEqual(camera);
  });

  it('a confined camera stops at the edges of one that does not', () => {
    const camera = lookAt(frameOf(confined), { x: -50, y: 999 }, 32);
    expect(pointAtPixel(camera, { x: 0, y: 600 })).toEqual({ x: 0, y: 255 });
  });
});

describe.each([free, confined])('a $movement camera', (limits) => {
  const start = lookAt(frameOf(limits), { x: 100, y: 100 }, 32);

  it('zooms about the pointer, whatever the shape of a unit', () => {
    const pixel = fc.record({ x: fc.nat(800), y: fc.nat(600) });
    const factor = fc.double({ min: 0.5, max: 4, noNaN: true });
    fc.assert(
      fc.property(pixel, factor, fc.constantFrom(0.5, 1, 2), (pointer, by, aspect) => {
        const before = lookAt(frameOf(limits, huge, { aspect }), { x: 120, y: 120 }, 32);
        const after = pixelAtPoint(zoomBy(before, by, pointer), pointAtPixel(before, pointer));
        expect(after).toEqual({ x: expect.closeTo(pointer.x), y: expect.closeTo(pointer.y) });
      }),
    );
  });

  it('adds up the steps of a slow pinch', () => {
    expect(zoomBy(start, 1.005).zoom).toBe(32);
    expect(Array.from({ length: 139 }).reduce((camera) => zoomBy(camera, 1.005), start).zoom).toBe(64);
  });

  it('reveals an area by the shortest way', () => {
    expect(reveal(start, { x: 105, y: 95, width: 1, height: 1 })).toBe(start);
    expect(lookedAt(reveal(start, { x: 200, y: 95, width: 1, height: 1 }))).toEqual({ x: 188.5, y: 100 });
  });

  it('focuses on an area that is out of sight, and zooms out until it fits', () => {
    expect(focusOn(start, { x: 104, y: 95, width: 2, height: 1 })).toBe(start);
    expect(lookedAt(focusOn(start, { x: 40, y: 29, width: 2, height: 2 }))).toEqual({ x: 41, y: 30 });
    const wide = areaInView(focusOn(start, { x: 20, y: 29, width: 48, height: 2 }));
    expect([wide.x < 20, wide.x + wide.width > 68, wide.width < 55]).toEqual([true, true, true]);
  });

  it('pans with the wheel, sideways with Shift, and zooms with Ctrl or Command', () => {
    const turn = (keys) => turnWheel(start, { deltaX: 0, deltaY: 96, ...keys }, { x: 400, y: 300 });
    expect(lookedAt(turn({}))).toEqual({ x: 100, y: 103 });
    expect(lookedAt(turn({ shiftKey: true }))).toEqual({ x: 103, y: 100 });
    expect([turn({ ctrlKey: true }).zoom, turn({ metaKey: true }).zoom]).toEqual([25, 25]);
  });
});

it.each([
  [0, false, 'mac', 'primary'],
  [0, true, 'mac', 'secondary'],
  [0, true, 'other', 'primary'],
  [1, true, 'mac', 'middle'],
  [2, false, 'other', 'secondary'],
  [3, false, 'other', undefined],
])('button %i with Control %s on %s is %s', (button, ctrlKey, platform, expected) => {
  expect(buttonOf({ button, ctrlKey }, platform)).toBe(expected);
});
