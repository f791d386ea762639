import { _electron } from '@playwright/test';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { requireRuntime } from '../cli/launcher/runtime.ts';
import { readImage } from '../electron/files/exchange/art.ts';
import { runExport } from '../electron/files/exchange/export.ts';
import { decodeImage } from '../electron/files/exchange/image-decoder.ts';
import { daubedLevel } from '../shared/formats/testing/levels.ts';
import { largestDifference } from '../shared/formats/testing/pictures.ts';
import { createPack } from '../shared/pack/model.ts';
import { kinds } from '../shared/puzzles/registry.ts';
import { expect, test } from './app.ts';
import { windowEnvironment } from './support/display.ts';

/** A canvas rounds colours to eight bits after multiplying them by alpha, once for each layer. */
const ROUNDING = 4;

const manual = readFileSync(new URL('../docs/engines.md', import.meta.url), 'utf8');
const [tmjRecipe, jsonRecipe] = Array.from(manual.matchAll(/```js\n(.*?)```/gs), ([, code]) => code);

/** Runs in the page. Starts a game with the recipe's scene, and returns its first frame as a data URL. */
const firstFrame = (recipe: string, width: number, height: number): string => `new Promise((resolve) => {
  ${recipe}
  const game = new Phaser.Game({
    type: Phaser.CANVAS, width: ${width}, height: ${height}, transparent: true, roundPixels: false, scene: Level,
  });
  game.events.on('postrender', () => {
    if (!game.scene.isActive('default')) return;
    resolve(game.canvas.toDataURL());
    game.destroy(true);
  });
})`;

for (const [format, recipe] of Object.entries({ tmj: tmjRecipe, json: jsonRecipe })) {
  test(`the manual's Phaser recipe draws every kind of level from the ${format} export`, async ({ folder }) => {
    const pack = createPack(
      'Game',
      kinds.map((kind) => daubedLevel(kind, 3)),
    );
    await runExport(pack, { format }, join(folder, 'levels'));
    await runExport(pack, { format: 'png' }, folder);
    copyFileSync(createRequire(import.meta.url).resolve('phaser/dist/phaser.min.js'), join(folder, 'phaser.js'));
    writeFileSync(join(folder, 'index.html'), '<!doctype html><body><script src="phaser.js"></script>');

    const { executable, flags } = requireRuntime();
    const main = join(import.meta.dirname, 'support/game-window.mjs');
    const browser = await _electron.launch({
      executablePath: executable,
      args: [main, ...flags, `--user-data-dir=${join(folder, 'profile')}`, join(folder, 'index.html')],
      env: await windowEnvironment(),
    });
    try {
      const page = await browser.firstWindow();
      const errors: Error[] = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.waitForFunction('window.Phaser');
      for (const { id } of pack.levels) {
        const expected = readImage(join(folder, `${id}.png`));
        const url = await page.evaluate<string>(firstFrame(recipe.replace('001', id), expected.width, expected.height));
        const drawn = decodeImage(Buffer.from(url.split(',')[1], 'base64'));
        expect(largestDifference(drawn, expected), id).toBeLessThanOrEqual(ROUNDING);
      }
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
    }
  });
}
