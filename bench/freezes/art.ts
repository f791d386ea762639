import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Editor } from '../../e2e/editor.ts';
import { encodePng } from '../../electron/files/exchange/png-encoder.ts';
import { createBitmap, pixelsOf } from '../../shared/draw/bitmap.ts';
import type { Bitmap } from '../../shared/draw/scene.ts';
import { limits } from '../../shared/limits.ts';
import { hash } from '../../shared/random.ts';
import type { Designer } from '../support/designer.ts';

const SIZE = { width: limits.imageSide, height: 4096 };
const TILE = 64;
const WAIT_MS = 120_000;

/** The widest image, as a tileset and as a layer's picture. */
export async function onLargestImage(designer: Designer, path: string): Promise<void> {
  const { app, choosing, dragging } = designer;
  const { page } = app;
  const { dialog } = new Editor(app);
  const image = join(dirname(path), 'largest.png');
  writeFileSync(image, encodePng(squares()));
  const addWithImage = async (item: string): Promise<void> => {
    await app.answerOpen(image);
    await designer.addLayer(item);
    await designer.skipDialogs();
  };
  const addTileset = async (): Promise<void> => {
    await addWithImage('From a New Tileset…');
    await dialog.getByLabel('Tile width').waitFor({ timeout: WAIT_MS });
    await designer.untilShown();
    await dialog.getByRole('button', { name: /^Add/ }).last().click();
    await designer.settle();
  };
  const addPicture = async (): Promise<void> => {
    await addWithImage('Image Layer…');
    await page.locator('button[aria-label="Layer largest"]').waitFor({ timeout: WAIT_MS });
    await designer.settle();
  };
  const zoom = async (): Promise<void> => {
    for (const way of ['In', 'Out']) {
      for (let step = 0; step < 6; step++) {
        await designer.command(`view.zoom${way}`);
        await page.waitForTimeout(300);
      }
    }
  };

  await designer.attempt('add it as a tileset', addTileset);
  await designer.attempt(
    'pick its tiles, paint them, and edit the tileset',
    async () => {
      const sheet = page.locator('[aria-label="Tiles of largest"]');
      await sheet.click({ position: { x: 20, y: 20 } });
      await page.mouse.wheel(2000, 1000);
      await choosing('tool.brush')();
      await dragging(0.3, 0.7)();
      await page.getByRole('button', { name: 'Edit this layer’s tileset' }).click();
      await designer.untilShown();
      for (let step = 0; step < 5; step++) await dialog.getByRole('button', { name: 'Zoom in' }).click();
    },
    addTileset,
  );
  await designer.attempt('add it as an image layer', addPicture);
  await designer.attempt('zoom over the image layer', zoom, addPicture);
}

/** Tiles of different colours, each with a dark edge. */
function squares(): Bitmap {
  const bitmap = createBitmap(SIZE);
  const pixels = pixelsOf(bitmap);
  for (let y = 0; y < SIZE.height; y++) {
    for (let x = 0; x < SIZE.width; x += TILE) {
      const start = y * SIZE.width + x;
      pixels.fill(0xff000000, start, start + TILE);
      if (y % TILE > 0) pixels.fill(hash(x + Math.floor(y / TILE)) | 0xff000000, start + 1, start + TILE);
    }
  }
  return bitmap;
}
