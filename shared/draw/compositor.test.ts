import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { squareGeometry } from '../grid/geometry.ts';
import { FLIP_X } from '../grid/orientation.ts';
import { grow } from '../grid/rect.ts';
import { blend, createBitmap, cropBitmap, parseColor, pixelsOf, resizeBitmap } from './bitmap.ts';
import { Compositor } from './compositor.ts';
import { colorTile } from './scene.ts';
import { drawTile } from './tile.ts';

const [red, blue, clear] = ['#ff0000', '#0000ff', '#00000000'].map(parseColor);

function bitmapOf(...rows) {
  const bitmap = createBitmap({ width: rows[0].length, height: rows.length });
  pixelsOf(bitmap).set(rows.flat());
  return bitmap;
}

const art = { tilesets: [], imageIds: [], bitmap: (id) => (id === 'pair' ? bitmapOf([red, blue]) : undefined) };

describe('bitmaps', () => {
  it('blends with straight alpha', () => {
    expect(blend(parseColor('#ff000080'), blue)).toBe(parseColor('#80007f'));
    expect(blend(parseColor('#ff000080'), parseColor('#ff000080'))).toBe(parseColor('#ff0000c0'));
  });

  it('enlarges pixel art without blurring it', () => {
    expect(resizeBitmap(bitmapOf([red, blue]), { width: 6, height: 1 })).toEqual(
      bitmapOf([red, red, red, blue, blue, blue]),
    );
  });

  it('shrinks without darkening against transparency', () => {
    expect(resizeBitmap(bitmapOf([red, clear]), { width: 1, height: 1 })).toEqual(bitmapOf([parseColor('#ff000080')]));
  });

  it('keeps an opaque tile opaque at every size, so that tiles meet without seams', () => {
    const tile = drawTile(colorTile('#ff0000'), art, { width: 128, height: 128 });
    for (let side = 1; side < 200; side += 7) {
      expect(new Set(pixelsOf(resizeBitmap(tile, { width: side, height: side })))).toEqual(new Set([red]));
    }
  });
});

describe('tiles', () => {
  it('places, turns and clips parts', () => {
    const parts = [
      { image: 'pair', orientation: FLIP_X, target: { x: -1, y: 0, width: 2, height: 1 } },
      { image: 'pair', source: { x: 1, y: 0, width: 1, height: 1 }, target: { x: 2, y: 0, width: 1, height: 1 } },
    ];
    expect(drawTile({ name: 'a', width: 3, height: 1, parts }, art)).toEqual(bitmapOf([red, clear, blue]));
  });

  it('draws a missing image as the missing pattern', () => {
    const tile = (part) => drawTile({ name: 'a', width: 8, height: 8, parts: [part] }, art);
    expect(tile({ image: 'gone' })).toEqual(tile({ missing: true }));
    expect(new Set(pixelsOf(tile({ missing: true }))).size).toBe(2);
  });
});

describe('the compositor', () => {
  const tile = (key) => colorTile(['', '#ff0000', '#0000ff80', '#00ff00'][key]);
  const scene = {
    bounds: { x: -1, y: -1, width: 12, height: 9 },
    geometry: squareGeometry,
    cell: { width: 3, height: 2 },
    layers: [
      { name: 'Plain', role: 'backdrop', tile, keyAt: (x, y) => (x * x + y + 1) % 3 },
      {
        name: 'Tall',
        role: 'pieces',
        tile,
        span: { width: 2, height: 3 },
        opacity: 0.5,
        keyAt: (x, y) => ((x + 2 * y) % 7 ? 0 : 3),
      },
      { name: 'Hidden', role: 'pieces', tile, hidden: true, keyAt: () => 1 },
    ],
  };
  const compositor = new Compositor(art);

  it('draws any area as that part of the whole', () => {
    const whole = compositor.draw(scene);
    fc.assert(
      fc.property(fc.nat(7), fc.nat(4), fc.integer({ min: 1, max: 5 }), (x, y, side) => {
        const part = compositor.draw(scene, { area: { x: x - 1, y: y - 1, width: side, height: side } });
        expect(part).toEqual(cropBitmap(whole, { x: x * 3, y: y * 2, width: side * 3, height: side * 2 }));
      }),
    );
  });

  it('draws any box of pixels as that part of the whole, in any geometry', () => {
    // Each row starts one pixel further to the right than the row above it.
    const slanted = {
      boxOf: (area, cell) => grow(squareGeometry.boxOf(area, cell), 9),
      cellsIn: (box, cell) => squareGeometry.cellsIn(grow(box, 9), cell),
      forEachBox: (area, cell, visit) =>
        squareGeometry.forEachBox(area, cell, (x, y, left, top) => visit(x, y, left + y, top)),
    };
    const side = fc.integer({ min: 1, max: 9 });
    fc.assert(
      fc.property(fc.constantFrom(squareGeometry, slanted), fc.nat(20), fc.nat(6), side, (geometry, x, y, width) => {
        const box = { x, y, width, height: width };
        const origin = geometry.boxOf(scene.bounds, scene.cell);
        const whole = compositor.draw({ ...scene, geometry });
        expect(compositor.draw({ ...scene, geometry }, { box })).toEqual(
          cropBitmap(whole, { ...box, x: x - origin.x, y: y - origin.y }),
        );
      }),
    );
  });

  it('samples every other cell at a stride of two', () => {
    const flat = { ...scene, layers: scene.layers.slice(0, 1) };
    const cell = { width: 1, height: 1 };
    const all = pixelsOf(compositor.draw(flat, { cell }));
    const expected = [...all].filter((_, index) => index % 2 === 0 && Math.floor(index / 12) % 2 === 0);
    expect([...pixelsOf(compositor.draw(flat, { cell, stride: 2 }))]).toEqual(expected);
  });
});
