import { _electron, expect, type Page } from '@playwright/test';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { requireRuntime } from '../../cli/launcher/runtime.ts';
import type { Size } from '../../shared/grid/grid.ts';
import { windowEnvironment } from './display.ts';

const manual = readFileSync(new URL('../../docs/engines.md', import.meta.url), 'utf8');
export const [tmjRecipe, jsonRecipe] = Array.from(manual.matchAll(/```js\n(.*?)```/gs), ([, code]) => code);

/** Runs in the page. Starts a game with the recipe's scene, and returns what `result` is after its first frame. */
export const afterFirstFrame = (
  recipe: string,
  { width, height }: Size,
  result: string,
): string => `new Promise((resolve) => {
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
export async function withPhaser(folder: string, use: (page: Page) => Promise<void>): Promise<void> {
  copyFileSync(createRequire(import.meta.url).resolve('phaser/dist/phaser.min.js'), join(folder, 'phaser.js'));
  writeFileSync(join(folder, 'index.html'), '<!doctype html><body><script src="phaser.js"></script>');
  await withPage(folder, join(folder, 'index.html'), async (page) => {
    await page.waitForFunction('window.Phaser');
    await use(page);
  });
}

/** Opens an HTML file in a plain browser window, whose profile goes in `folder`. */
export async function withPage(folder: string, file: string, use: (page: Page) => Promise<void>): Promise<void> {
  const { executable, flags } = requireRuntime();
  const main = join(import.meta.dirname, 'game-window.mjs');
  const browser = await _electron.launch({
    executablePath: executable,
    args: [main, ...flags, `--user-data-dir=${join(folder, 'profile')}`, file],
    env: await windowEnvironment(),
  });
  try {
    const page = await browser.firstWindow();
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
}
