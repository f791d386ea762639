import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { runExport } from '../electron/files/exchange/export.ts';
import { encodePng } from '../electron/files/exchange/png-encoder.ts';
import { levels as linkLevels } from '../scripts/samples/link.ts';
import { levels as match3Levels } from '../scripts/samples/match3.ts';
import { levels as minesLevels } from '../scripts/samples/mines.ts';
import { levels as terrainLevels } from '../scripts/samples/terrain.ts';
import { levels as xiangqiLevels } from '../scripts/samples/xiangqi.ts';
import { createGrid } from '../shared/grid/grid.ts';
import { boundsOf, intersect, isEmpty } from '../shared/grid/rect.ts';
import { createLevel } from '../shared/pack/level.ts';
import { createPack, type Pack } from '../shared/pack/model.ts';
import { levelFromCells } from '../shared/puzzles/link/cells.ts';
import { kindNamed } from '../shared/puzzles/registry.ts';
import { expect, test } from './app.ts';
import { BOARD, button, counter, HINT, middleOf, PlayerPage, RESULT, screens } from './player.ts';
import { browserNames, inBrowser } from './support/browser.ts';

const awkward = '</script><b>关卡</b> & Уровень';
const teal = [0, 128, 128, 255];
const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function exported(pack: Pack, folder: string): Promise<string> {
  await runExport(pack, { format: 'html' }, folder);
  return join(folder, 'index.html');
}

/** One mine in the top right corner, so that a tap anywhere else wins. */
function minefield(id: string, changes = {}) {
  const kind = kindNamed('mines');
  const settings = { ...(kind.defaultSettings as object), ...changes };
  const [mask, mines] = [createGrid(6, 9, 1), createGrid(6, 9, 0)];
  mines.cells[5] = 1;
  return createLevel(kind, { id, name: id, width: 6, height: 9, planes: { mask, mines }, settings });
}

const pair = (id: string, picture = 1) => levelFromCells([[picture, picture]], {}, { id, name: id });

async function winPair(game: PlayerPage, name: string) {
  await game.press(name);
  await game.tapCells([0, 0], [1, 0]);
  await game.shows(RESULT, 'You won');
}

async function seriousViolations({ page }: PlayerPage) {
  await page.evaluate(axeSource);
  const violations = (await page.evaluate('axe.run().then(({ violations }) => violations)')) as { impact: string }[];
  return violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
}

for (const browser of browserNames) {
  test.describe(`the playable pack in ${browser}`, () => {
    test('plays offline by mouse and keys, with its own art', async ({ folder }) => {
      const picture = join(folder, 'picture.png');
      writeFileSync(picture, encodePng({ width: 1, height: 1, data: Uint8ClampedArray.from(teal) }));
      const levels = [
        {
          ...levelFromCells([[21, 2, 2, 21]], { shuffles: 1 }, { id: 'a&b', name: awkward, notes: awkward }),
          ownPictures: { 'link/2': 'link/21' },
        },
        minefield('random', { layout: 'random', mineCount: 40 }),
        terrainLevels[0],
      ];
      const images = [{ id: 'link/21', path: picture }];
      const file = await exported({ ...createPack(awkward, levels), images }, folder);
      rmSync(picture);
      expect(readFileSync(file, 'utf8')).not.toContain(folder);

      await inBrowser(browser, folder, async (openTab) => {
        const game = await PlayerPage.open(await openTab(), file, 'desktop');
        const { page } = game;
        const { keyboard } = page;
        expect([await game.text('h1'), await page.title()]).toEqual([awkward, awkward]);
        expect(await seriousViolations(game)).toEqual([]);

        await test.step('neither Restart nor the menu loses a game', async () => {
          await game.press('Play');
          await game.shows('[role=note]', awkward);
          for (const x of [0, 1]) await expect.poll(() => game.colorAt(x, 0)).toEqual(teal);
          await keyboard.press('h');
          await game.shows(HINT, 'These two tiles join');
          expect(await seriousViolations(game)).toEqual([]);
          await game.tapCells([0, 0], [3, 0]);
          await keyboard.press('r');
          await game.shows(counter('Pairs left'), '2');
          await keyboard.press('u');
          await game.shows(counter('Pairs left'), '1');
          await game.press('All levels');
          await game.press(awkward);
          await game.shows(counter('Pairs left'), '1');
          await keyboard.press('s');
          await page.waitForSelector(button('Shuffle (0)'));
          await keyboard.press('u');
          await game.tapCells([1, 0], [2, 0]);
          await game.press('Next level');
        });

        await test.step('mines that a loss has shown do not come again', async () => {
          await keyboard.press('i');
          const seed = () => game.seed();
          const first = await seed();
          for (let cell = 0; (await game.text(RESULT)) === null; cell++)
            await game.tapCells([cell % 6, (cell / 6) | 0]);
          await game.press('Play again');
          expect(await seed()).not.toBe(first);
          await page.reload();
          await page.waitForSelector(BOARD);
          expect(await seed()).not.toBe(first);
        });

        await test.step('two arrows at once make one step', async () => {
          await keyboard.press('Escape');
          await game.press('Continue');
          await game.shows(counter('Steps'), '0');
          // Keys that a driver sends one by one would arrive too far apart on a busy machine.
          await page.$eval(BOARD, (board) => {
            for (const type of ['keydown', 'keyup'])
              for (const key of ['ArrowUp', 'ArrowRight'])
                board.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
          });
          await page.waitForSelector('[aria-busy=false]');
          await game.shows(counter('Steps'), '1');
          await keyboard.press('u');
          await game.shows(counter('Steps'), '0');
        });

        await test.step('on a Mac, Control+click flags', async () => {
          await page.evaluateOnNewDocument(() => Object.defineProperty(navigator, 'userAgent', { value: 'Macintosh' }));
          await keyboard.press('Escape');
          await game.press('random');
          await page.reload();
          await page.waitForSelector(BOARD);
          await keyboard.down('Control');
          await game.tapCells([2, 2]);
          await keyboard.up('Control');
          await game.shows(counter('Mines'), '39');
        });
        const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
        expect(loaded).toEqual([]);
      });
    });

    test('keeps wins across tabs and builds, and says when it cannot', async ({ folder }) => {
      const file = await exported(createPack('Game', [pair('kept'), pair('changed'), pair('replaced')]), folder);
      await inBrowser(browser, folder, async (openTab) => {
        const first = await PlayerPage.open(await openTab(), file, 'desktop');
        const second = await PlayerPage.open(await openTab(), file, 'desktop');
        for (const [game, name] of [
          [second, 'changed'],
          [first, 'kept'],
          [second, 'replaced'],
        ] as const) {
          await game.page.bringToFront();
          await winPair(game, name);
          await game.press('All levels');
        }
        await first.page.bringToFront();
        await first.shows('header', '3 of 3 levels won');

        const reworded = { ...pair('kept'), name: 'Reworded', notes: 'New notes' };
        rmSync(file);
        await exported(createPack('Game', [reworded, pair('changed', 2), minefield('replaced')]), folder);
        await first.page.reload();
        await first.shows('header', '1 of 3 levels won');
        await first.shows('button:has([aria-label="3 of 3 stars"])', 'Reworded');
        expect(await first.text('[role=alert]')).toBeNull();

        await first.page.evaluateOnNewDocument(() =>
          Object.defineProperty(window, 'localStorage', {
            get() {
              throw new DOMException('Denied', 'SecurityError');
            },
          }),
        );
        await first.page.reload();
        await first.shows('[role=alert]', 'does not let the page save');
        await winPair(first, 'changed');
        await first.shows(RESULT, 'does not let the page save');
      });
    });

    test('a tap never presses what it has just brought on screen', async ({ folder }) => {
      const file = await exported(createPack('Taps', [minefield('one'), minefield('two')]), folder);
      await inBrowser(browser, folder, async (openTab) => {
        const game = await PlayerPage.open(await openTab(), file, 'upright');
        const { page } = game;
        const doubleTap = async (name: string) => {
          const point = middleOf(await game.boxOf(button(name)));
          await game.rest();
          await game.doubleTap(point);
          await game.rest();
          await page.waitForSelector(BOARD);
          expect(await game.text(RESULT), `a double tap on ${name}`).toBeNull();
          await page.waitForSelector('button[aria-label=Undo]:disabled');
        };

        await doubleTap('one');
        await game.useInstantSpeed();
        await game.tapCells([1, 4]);
        await doubleTap('Play again');

        await game.tapCells([1, 8]);
        await game.rest();
        await game.shows(RESULT, 'You won');
        expect(page.url()).toContain('level=one');
        await doubleTap('Next level');
        expect(await page.evaluate(() => location.hash)).toBe('#level=two');

        // The last level's result is taller, so the top of its first button comes up where the last row was.
        await game.tapCells([1, 4]);
        await game.rest();
        const again = await game.boxOf(button('Play again'));
        await game.press('Play again');
        await game.tap({ x: middleOf(again).x, y: again.y + 3 });
        await game.rest();
        await game.shows(RESULT, 'You won');
      });
    });

    test('every kind fits a phone, upright and sideways', async ({ folder }) => {
      const boards = [match3Levels[0], linkLevels[0], xiangqiLevels[0], minesLevels[0]];
      const map = terrainLevels[2];
      const file = await exported(createPack('Kinds', [pair('short'), ...boards, map]), folder);
      await inBrowser(browser, folder, async (openTab) => {
        const game = await PlayerPage.open(await openTab(), file, 'sideways');
        const { page } = game;
        for (const screen of [screens.sideways, screens.upright]) {
          await page.setViewport(screen);
          const expectOnScreen = async (selector: string) => {
            const box = await game.boxOf(selector);
            expect(intersect(box, boundsOf(screen)), selector).toMatchObject({
              width: expect.closeTo(box.width),
              height: expect.closeTo(box.height),
            });
          };
          for (const level of [...boards, map]) {
            await page.evaluate((id) => (location.hash = `level=${id}`), level.id);
            await game.shows('[aria-label="Play controls"]', level.name);
            const board = await game.boxOf(BOARD);
            expect((await game.cell(0, 0)).width, level.name).toBeGreaterThanOrEqual(24);
            await game.press('Hint');
            await expectOnScreen(HINT);
            await expectOnScreen(button('More'));
            expect(isEmpty(intersect(await game.boxOf(HINT), board)), level.name).toBe(true);
            expect(await game.boxOf(BOARD)).toEqual(board);
          }
          await expectOnScreen('[aria-label$="is this way"]');

          await game.press('All levels');
          await winPair(game, 'short');
          await game.rest();
          for (const name of ['Play again', 'Next level']) await expectOnScreen(button(name));
          expect(isEmpty(intersect(await game.boxOf(RESULT), await game.boxOf(BOARD)))).toBe(true);
        }

        await game.press('Next level');
        const { width } = await game.cell(0, 0);
        const fingers = [await page.touchscreen.touchStart(150, 320), await page.touchscreen.touchStart(210, 320)];
        await fingers[0].move(120, 320);
        await fingers[1].move(240, 320);
        for (const finger of fingers) await finger.end();
        await expect.poll(async () => (await game.cell(0, 0)).width).toBe(2 * width);
      });
    });
  });
}
