import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Desktop } from '../ipc/contract.ts';
import { expect, test } from './app.ts';

declare const desktop: Desktop;

test('the page reaches only what the user has chosen', async ({ app, folder }) => {
  const { page } = app;
  const image = join(folder, 'tiles.png');
  const notes = join(folder, 'notes.txt');
  writeFileSync(image, 'pixels');
  writeFileSync(notes, 'words');
  const readImage = (path: string) => page.evaluate(async (path) => (await desktop.readImage(path)).length, path);

  await test.step('it has no Node, and runs no inline script', async () => {
    expect(await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window))).toEqual([]);
    await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow('Content Security Policy');
  });

  await test.step('it reads a file only once it is chosen, and only an image as an image', async () => {
    await expect(readImage(image)).rejects.toThrow('not chosen');
    await app.answerOpen(image, notes);
    await page.evaluate(() => desktop.chooseImages({ title: 'Images', multiple: true }));
    expect(await readImage(image)).toBe(6);
    await expect(readImage(notes)).rejects.toThrow('an image must be');
  });

  await test.step('it may not write a file that was chosen for reading', async () => {
    const saving = page.evaluate(async (path) => {
      const id = crypto.randomUUID();
      await desktop.upload({ id, piece: Uint8Array.of(1) });
      await desktop.savePack({ path, upload: id, overwrite: true });
    }, image);
    await expect(saving).rejects.toThrow('not chosen');
  });

  await test.step('a payload of the wrong shape is refused', async () => {
    await expect(page.evaluate(() => desktop.discardRecovery('latest'))).rejects.toThrow('Invalid UUID');
  });

  await test.step('it opens no other page', async () => {
    const url = pathToFileURL(notes).href;
    expect(await page.evaluate(() => window.open('about:blank'))).toBeNull();
    await expect(page.evaluate((url) => fetch(url), url)).rejects.toThrow('Failed to fetch');
  });
});
