import { expect, it } from 'vitest';
import { squareGeometry } from '../grid/geometry.ts';
import { runSteps } from '../steps.ts';
import { createBitmap, pixelsOf } from './bitmap.ts';
import { Compositor } from './compositor.ts';
import { drawingThumbnail, thumbnailSize } from './thumbnail.ts';

const TILES = 40;

/** `work` counts the cells that are read and the tiles that are drawn. */
function countedScene(width, height) {
  const work = { cells: 0, tiles: 0 };
  const art = {
    bitmap(id) {
      work.tiles++;
      const bitmap = createBitmap({ width: 8, height: 8 });
      pixelsOf(bitmap).fill(0xff000000 + Number(id));
      return bitmap;
    },
  };
  const layer = {
    name: '',
    role: 'backdrop',
    keyAt: (x, y) => (work.cells++, 1 + ((x * 7 + y * y) % TILES)),
    tile: (key) => ({ name: `${key}`, width: 8, height: 8, parts: [{ image: `${key}` }] }),
  };
  const bounds = { x: 0, y: 0, width, height };
  return { work, art, scene: { bounds, geometry: squareGeometry, cell: { width: 8, height: 8 }, layers: [layer] } };
}

it.each([
  [32, 20, { cell: { width: 8, height: 8 } }],
  [256, 100, { cell: { width: 1, height: 1 } }],
  [4096, 2048, { cell: { width: 1, height: 1 }, stride: 16 }],
])('gives the same picture of %i×%i cells as one drawing does', (width, height, options) => {
  const { art, scene } = countedScene(width, height);
  const thumbnail = runSteps(drawingThumbnail(scene, new Compositor(art), 256));
  expect(thumbnail).toMatchObject(thumbnailSize(scene, 256));
  expect(Buffer.from(thumbnail.data).equals(Buffer.from(new Compositor(art).draw(scene, options).data))).toBe(true);
});

it('reads a small part of a huge map, or draws one new tile, in each step', () => {
  const { work, art, scene } = countedScene(4096, 4096);
  const steps = drawingThumbnail(scene, new Compositor(art), 256);
  const most = { cells: 0, tiles: 0 };
  for (let isDone = false; !isDone;) {
    Object.assign(work, { cells: 0, tiles: 0 });
    isDone = steps.next().done;
    for (const name of ['cells', 'tiles']) most[name] = Math.max(most[name], work[name]);
  }
  expect(most).toEqual({ cells: 4096, tiles: 1 });
});
