import { expect, it } from 'vitest';
import { squareGeometry } from '../grid/geometry.ts';
import { boundsOf } from '../grid/rect.ts';
import { Random } from '../random.ts';
import { runSteps } from '../steps.ts';
import { createBitmap, cropBitmap, fadeBitmap, pixelsOf, resizeBitmap, tintBitmap } from './bitmap.ts';
import { Compositor } from './compositor.ts';
import { drawTile } from './tile.ts';

const SIZE = { width: 1280, height: 1024 };
const CELL = 16;

function noise() {
  const [bitmap, random] = [createBitmap(SIZE), Random.seeded(1)];
  const pixels = pixelsOf(bitmap);
  pixels.forEach((_, index) => (pixels[index] = random.below(2 ** 24) | 0xff000000));
  return bitmap;
}

const image = noise();
const art = { imageIds: [], bitmap: () => image, samplesLargePictures: true };
const tile = { name: 'backdrop', ...SIZE, parts: [{ image: 'backdrop' }] };
const isSame = (a, b) => Buffer.from(a.data).equals(Buffer.from(b.data));

function sceneWith(look = {}) {
  const sprites = [{ ...boundsOf(SIZE), tile }];
  const layers = [{ name: '', role: 'backdrop', withoutTiles: true, sprites, ...look }];
  const bounds = boundsOf({ width: SIZE.width / CELL, height: SIZE.height / CELL });
  return { bounds, geometry: squareGeometry, cell: { width: CELL, height: CELL }, layers };
}

function draw(cellPixels, box, look = {}, from = art) {
  return new Compositor(from).draw(sceneWith(look), { cell: { width: cellPixels, height: cellPixels }, box });
}

it('draws any part of a large picture exactly, with its layer’s tint and opacity', () => {
  const box = { x: 1200, y: 300, width: 100, height: 60 };
  const expected = fadeBitmap(tintBitmap(cropBitmap(image, box), '#ff8040'), 0.5);
  expect(isSame(draw(CELL, box, { tint: '#ff8040', opacity: 0.5 }), expected)).toBe(true);
});

it('shrinks it to half as a small picture is shrunk, whichever part is drawn', () => {
  const half = resizeBitmap(image, { width: SIZE.width / 2, height: SIZE.height / 2 });
  const box = { x: 37, y: 401, width: 90, height: 70 };
  expect(isSame(draw(CELL / 2, box), cropBitmap(half, box))).toBe(true);
});

it('makes an icon of it that is close to the average of its pixels', () => {
  const size = { width: 10, height: 8 };
  const [icon, exact] = [drawTile(tile, art, size), resizeBitmap(image, size)];
  expect(Math.max(...icon.data.map((value, at) => Math.abs(value - exact.data[at])))).toBeLessThan(4);
});

it('reads every pixel for an export', () => {
  const size = { width: SIZE.width / CELL, height: SIZE.height / CELL };
  const exported = draw(1, boundsOf(size), {}, { ...art, samplesLargePictures: false });
  const exact = resizeBitmap(image, size);
  expect(Math.max(...exported.data.map((value, at) => Math.abs(value - exact.data[at])))).toBeLessThanOrEqual(1);
});

it('loses no detail from afar, once it has had the time', () => {
  const size = { width: SIZE.width / CELL, height: SIZE.height / CELL };
  const drawing = new Compositor(art).drawingTileByTile(sceneWith(), { cell: { width: 1, height: 1 } });
  const exact = resizeBitmap(image, size);
  expect(Math.max(...runSteps(drawing).data.map((value, at) => Math.abs(value - exact.data[at])))).toBeLessThan(3);
});
