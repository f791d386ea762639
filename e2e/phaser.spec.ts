import { _electron, type Page } from '@playwright/test';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { requireRuntime } from '../cli/launcher/runtime.ts';
import { readImage } from '../electron/files/exchange/art.ts';
import { runExport } from '../electron/files/exchange/export.ts';
import { decodeImage } from '../electron/files/exchange/image-decoder.ts';
import { importFiles } from '../electron/files/exchange/import.ts';
import { dungeonPack } from '../shared/formats/testing/dungeon.ts';
import { daubedLevel } from '../shared/formats/testing/levels.ts';
import { largestDifference } from '../shared/formats/testing/pictures.ts';
import { noiseImage } from '../shared/formats/testing/tiled-files.ts';
import type { Size } from '../shared/grid/grid.ts';
import type { Pack } from '../shared/pack/model.ts';
import { kinds } from '../shared/puzzles/registry.ts';
import { expect, test } from './app.ts';
import { windowEnvironment } from './support/display.ts';

/** A canvas rounds colours to eight bits after multiplying them by alpha, once for each layer. */
const ROUNDING = 4;

const manual = readFileSync(new URL('../docs/engines.md', import.meta.url), 'utf8');
const [tmjRecipe, jsonRecipe] = Array.from(manual.matchAll(/```js\n(.*?)```/gs), ([, code]) => code);

/** Runs in the page. Starts a game with the recipe's scene, and returns what `result` is after its first frame. */
const afterFirstFrame = (recipe: string, { width, height }: Size, result: string): string => `new Promise((resolve) => {
  ${recipe}
  const game = new Phaser.Game({
    type: Phaser.CANVAS, width: ${width}, height: ${height}, transparent: true, roundPixels: false, scene: Level,
  });
  game.events.on('postrender', () => {
    if (!game.scene.isActive('default')) return;
    const scene = game.scene.getScene('default');
    resolve(${result});
    game.destroy(true);
  });
})`;

/** Opens a page with Phaser in `folder`. */
async function withPhaser(folder: string, use: (page: Page) => Promise<void>): Promise<void> {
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
    await use(page);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
}

const tiledMaps = ['tall-tile-in-phaser/tall.tmx', 'image-collection/map.tmx', 'split-layer/map.tmx'].map((name) =>
  join(import.meta.dirname, '../fixtures/tiled', name),
);

for (const [format, recipe] of Object.entries({ tmj: tmjRecipe, json: jsonRecipe })) {
  test(`the manual's Phaser recipe draws every kind of level from the ${format} export`, async ({ folder }) => {
    const imported = importFiles(
      format === 'json' ? [...tiledMaps, join(tiledMaps[0], '../../object-shapes/map.tmx')] : tiledMaps,
    );
    const pack = {
      name: 'Game',
      ...imported,
      levels: [...kinds.map((kind) => daubedLevel(kind, 3)), ...imported.levels],
    };
    await runExport(pack, { format }, join(folder, 'levels'));
    await runExport(pack, { format: 'png' }, folder);
    await withPhaser(folder, async (page) => {
      for (const { id } of pack.levels) {
        const expected = readImage(join(folder, `${id}.png`));
        const url = await page.evaluate<string>(
          afterFirstFrame(recipe.replace('001', id), expected, 'game.canvas.toDataURL()'),
        );
        const drawn = decodeImage(Buffer.from(url.split(',')[1], 'base64'));
        expect(largestDifference(drawn, expected), id).toBeLessThanOrEqual(ROUNDING);
      }
    });
  });
}

test('Phaser finds the objects, animations and collision of a map that was made here', async ({ folder }) => {
  writeFileSync(join(folder, 'cave.png'), noiseImage(16, 16));
  await runExport(dungeonPack(join(folder, 'cave.png')) as Pack, { format: 'tmj' }, join(folder, 'levels'));
  await withPhaser(folder, async (page) => {
    const result = `[scene.objects, scene.children.list[0].tileset[0].getTileData(3)]`;
    const found = await page.evaluate(
      afterFirstFrame(tmjRecipe.replace('001', 'dungeon'), { width: 24, height: 16 }, result),
    );
    const [[, door]] = found as { id: number }[][];
    expect(found).toMatchObject([
      [
        {
          type: 'Chest',
          properties: expect.arrayContaining([{ name: 'loot', type: 'string', value: '["sword","key"]' }]),
        },
        { id: expect.any(Number), name: 'Door', gid: 2 },
        { name: 'Lever', properties: [{ name: 'opens', type: 'object', value: door.id }] },
        { name: 'Patrol', polyline: [{ x: 0 }, { x: 20 }] },
        { type: 'start' },
      ],
      { type: 'water', animation: [{ tileid: 2 }, { tileid: 3 }], objectgroup: { objects: [{ x: 1, width: 6 }] } },
    ]);
  });
});
