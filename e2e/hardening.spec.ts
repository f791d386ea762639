import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import type { Bridge } from '../ipc/client.ts';
import { valueOf } from '../shared/reply.ts';
import { expect, test } from './app.ts';

declare const bridge: Bridge;

test('the page reaches only what the user has chosen', async ({ app, folder }) => {
  const { page } = app;
  const image = join(folder, 'tiles.png');
  const notes = join(folder, 'notes.txt');
  writeFileSync(image, PNG.sync.write(new PNG({ width: 3, height: 2 })));
  writeFileSync(notes, 'words');
  const request = (name: string, input: unknown) =>
    page.evaluate(({ name, input }) => bridge.request(name, input), { name, input }).then(valueOf);
  const readImage = (path: string) => request('readImage', path);

  await test.step('it has no Node, and runs no inline script', async () => {
    expect(await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window))).toEqual([]);
    await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow('Content Security Policy');
  });

  await test.step('it reads a file only once it is chosen, and only an image as an image', async () => {
    await expect(readImage(image)).rejects.toThrow('not chosen');
    await app.answerOpen(image, notes);
    await request('chooseImages', { title: 'Images', multiple: true });
    expect(await readImage(image)).toMatchObject({ width: 3, height: 2 });
    await expect(readImage(notes)).rejects.toThrow('is not a PNG');
  });

  await test.step('it may not write a file that was chosen for reading', async () => {
    const id = crypto.randomUUID();
    await page.evaluate((id) => bridge.request('upload', { id, piece: Uint8Array.of(1) }), id);
    const saving = request('savePack', { path: image, upload: id, overwrite: true });
    await expect(saving).rejects.toThrow('not chosen');
  });

  await test.step('a payload of the wrong shape is refused', async () => {
    await expect(request('discardRecovery', 'latest')).rejects.toThrow('Invalid UUID');
  });

  await test.step('it opens no other page', async () => {
    const url = pathToFileURL(notes).href;
    expect(await page.evaluate(() => window.open('about:blank'))).toBeNull();
    await expect(page.evaluate((url) => fetch(url), url)).rejects.toThrow('Failed to fetch');
  });
});
