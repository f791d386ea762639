import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runExport } from '../electron/files/exchange/export.ts';
import { encodePng } from '../electron/files/exchange/png-encoder.ts';
import { levels as match3Levels } from '../scripts/samples/match3.ts';
import { levels as minesLevels } from '../scripts/samples/mines.ts';
import { levels as terrainLevels } from '../scripts/samples/terrain.ts';
import { levels as xiangqiLevels } from '../scripts/samples/xiangqi.ts';
import { createPack, type Pack } from '../shared/pack/model.ts';
import { levelFromCells } from '../shared/puzzles/link/cells.ts';
import { expect, test } from './app.ts';
import { PlayScreen } from './play.ts';
import { inBrowser } from './support/browser.ts';

const awkward = '</script><b>关卡</b> & Уровень';
const teal = [0, 128, 128, 255];

async function exported(pack: Pack, folder: string): Promise<string> {
  await runExport(pack, { format: 'html' }, folder);
  return join(folder, 'index.html');
}

/** The colour that the pieces have at the middle of a cell. */
async function colorAt(game: PlayScreen, x: number, y: number): Promise<number[]> {
  const point = await game.pointOf(x, y);
  return game.board
    .locator('canvas')
    .last()
    .evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      return [...canvas.getContext('2d')!.getImageData(x - left, y - top, 1, 1).data];
    }, point);
}

/** Makes the window a phone, and returns a function that puts these fingers on its screen and lifts the others. */
async function asPhone(page: Page) {
  await page.setViewportSize({ width: 360, height: 640 });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
  let down = false;
  return async (...touchPoints: { x: number; y: number }[]) => {
    const type = touchPoints.length === 0 ? 'touchEnd' : down ? 'touchMove' : 'touchStart';
    down = touchPoints.length > 0;
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
}

test('the exported page plays by mouse and by touch, with its own art, and remembers progress', async ({ folder }) => {
  const picture = join(folder, 'picture.png');
  writeFileSync(picture, encodePng({ width: 1, height: 1, data: Uint8ClampedArray.from(teal) }));
  const levels = [
    levelFromCells([[21, 2, 2, 21]], {}, { id: 'a&b', name: awkward, notes: awkward }),
    levelFromCells(
      [
        [3, 4],
        [3, 4],
      ],
      {},
      { id: 'second', name: 'Second' },
    ),
  ];
  const file = await exported({ ...createPack(awkward, levels), images: [{ id: 'link/21', path: picture }] }, folder);
  rmSync(picture);
  expect(readFileSync(file, 'utf8')).not.toContain(folder);

  await inBrowser(file, async (page) => {
    const game = new PlayScreen(page);
    await expect(page.getByRole('heading')).toHaveText(awkward);
    await expect(page).toHaveTitle(awkward);
    await page.getByRole('button', { name: awkward }).click();
    await expect(page.getByRole('note')).toHaveText(awkward);
    await expect.poll(() => colorAt(game, 0, 0)).toEqual(teal);
    expect(await game.hint()).toContain('These two tiles join');
    for (const x of [0, 3, 1, 2]) await game.click(x, 0);
    await game.button('Next level').click();

    const touch = await asPhone(page);
    await expect(game.counter('Pairs left')).toHaveText('2');
    await expect.poll(async () => (await game.pointOf(1, 0)).x).toBeLessThan(360);
    for (const [x, y] of [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ]) {
      await touch(await game.pointOf(x, y));
      await touch();
    }
    await expect(game.result).toContainText('You won');
    await expect(game.button('Next level')).toHaveCount(0);

    await game.button('All levels').click();
    await page.reload();
    await expect(page.getByText('2 of 2 levels won')).toBeVisible();
    expect(await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))).toEqual([]);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  });
});

test('every kind plays on a phone, and two fingers zoom the board', async ({ folder }) => {
  const levels = [match3Levels[0], xiangqiLevels[0], terrainLevels[0], minesLevels[0]];
  await inBrowser(await exported(createPack('Kinds', levels), folder), async (page) => {
    const game = new PlayScreen(page);
    const touch = await asPhone(page);
    for (const { name } of levels) {
      await page.keyboard.press('Escape');
      await page.getByRole('button', { name }).click();
      expect(await game.hint(), name).not.toBe('');
      await expect(game.button('Instant speed')).toBeInViewport({ ratio: 1 });
    }

    const zoom = Number(await game.board.getAttribute('data-zoom'));
    await touch({ x: 150, y: 320 }, { x: 210, y: 320 });
    await touch({ x: 120, y: 320 }, { x: 240, y: 320 });
    await touch();
    await expect(game.board).toHaveAttribute('data-zoom', String(2 * zoom));
  });
});
