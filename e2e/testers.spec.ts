import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runExport } from '../electron/files/exchange/export.ts';
import { createPack } from '../shared/pack/model.ts';
import { levelFromCells } from '../shared/puzzles/link/cells.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { PlayScreen } from './play.ts';
import { BOARD, button, counter, PlayerPage, RESULT } from './player.ts';
import { inBrowser } from './support/browser.ts';
import { packFile } from './support/packs.ts';
import { dropFiles, rateLevel, ResultsScreen, sendResults } from './support/testers.ts';

const twoPairs = (id: string, group?: string) => ({ ...levelFromCells([[1, 2, 2, 1]], {}, { id, name: id }), group });
const comment = 'run <b>up</b> 关卡';

test('a tester plays on a phone, and the designer sees and replays it', async ({ launch, folder }) => {
  const path = packFile(folder, twoPairs('First', 'Forest'), twoPairs('Second', 'Cave'));
  const app = await launch({ pack: path, size: { width: 1280, height: 720 } });
  const { page } = app;
  const editor = new Editor(app);
  const out = join(folder, 'out');

  await test.step('private notes are found, and not exported', async () => {
    await editor.inspector.getByLabel('Private notes').fill('paywall');
    await page.keyboard.press('Control+F');
    await page.keyboard.type('paywall');
    await expect(editor.levels).toHaveCount(1);
    await editor.export('Playable pack (HTML)', out, { switches: ['Allow hints', 'Unlock levels in order'] });
    expect(readFileSync(join(out, 'index.html'), 'utf8').includes('paywall')).toBe(false);
  });

  let sent = '';
  await inBrowser('Chromium', folder, async (openTab) => {
    const game = await PlayerPage.open(await openTab(), join(out, 'index.html'), 'upright', '#level=Second');
    await game.shows('h2', 'Forest');
    await game.shows('li button:disabled', 'Second');
    await game.press('Play');
    await game.tapCells([1, 0], [2, 0]);
    await game.shows(counter('Pairs left'), '1');
    expect(await game.text(button('Hint'))).toBeNull();
    await game.page.reload();
    await game.tapCells([1, 0], [2, 0]);
    await game.press('Restart');
    await game.tapCells([1, 0], [2, 0]);
    // The letters of the comment are also the keys of Restart and Undo.
    await rateLevel(game, 'Liked it', comment);
    await game.tapCells([0, 0], [3, 0]);
    await game.shows(RESULT, 'Next level');
    await game.press('All levels');
    sent = await sendResults(game, folder, 'Ana');
  });

  const results = new ResultsScreen(editor);
  const play = new PlayScreen(page);
  const firstRow = [/^First/, '2', '1', '50%', /^0:\d\d$/, '0', '0', '4'];
  await test.step('the same file counts once, and a damaged one is named', async () => {
    await results.add(sent);
    await expect(results.cells('First')).toHaveText(firstRow);
    await expect(results.attempts).toHaveText([/Ana.*Won/, /Gave up/, /Interrupted/]);
    await expect(results.dialog.getByText(comment)).toBeVisible();
    const damaged = join(folder, 'cut.tileresults');
    writeFileSync(damaged, readFileSync(sent).subarray(0, 200));
    await dropFiles(editor, sent, damaged);
    await expect(page.getByRole('list', { name: 'Problems' }).last()).toContainText(/cut\.tileresults: .*cut short/);
    await page.keyboard.press('Escape');
    await expect(results.cells('First')).toHaveText(firstRow);
  });

  await test.step('a replay returns to the results, which are saved', async () => {
    await results.attempts.first().getByRole('button').click();
    await expect(play.result).toContainText('Level won');
    await page.keyboard.press('Escape');
    await results.useAsPlayers();
    const { levels, playtests } = await editor.save(path);
    expect([levels[0].players, playtests?.attempts.length]).toMatchObject([{ attempts: 2, wins: 1 }, 3]);
  });

  await test.step('after an edit they are marked, and a replay says where it stops fitting', async () => {
    await editor.paint('Wall', [1, 0], [2, 0]);
    await app.menu('results.show');
    await expect(results.cells('First').nth(1)).toHaveText('0');
    await expect(results.attempts.first()).toContainText('Older version');
    await results.attempts.first().getByRole('button').click();
    await expect(play.advice).toContainText('move 1 cannot be played');
  });
});

test('a page of 10,000 levels opens on few cards, and gives each attempt a new seed', async ({ folder }) => {
  const level = twoPairs('');
  const levels = Array.from({ length: 10_000 }, (_, index) => {
    const id = `L${index + 1}`;
    return { ...level, id, uid: id, name: id, group: `Episode ${Math.floor(index / 20) + 1}` };
  });
  const play = { undo: false, hints: true, newSeeds: true, unlockInOrder: false };
  await runExport(createPack('Many', levels), { format: 'html', play }, folder);
  await inBrowser('Chromium', folder, async (openTab) => {
    const game = await PlayerPage.open(await openTab(), join(folder, 'index.html'), 'desktop');
    const { page } = game;
    await game.shows('h2', 'Episode 1');
    await page.$eval('main', (menu) => menu.scrollTo(0, menu.scrollHeight));
    await game.press('L10000');
    await page.waitForSelector(BOARD);
    expect(await game.text(button('Undo'))).toBeNull();
    const seed = () => game.seed();
    const first = await seed();
    await page.keyboard.press('r');
    await expect.poll(seed).not.toBe(first);
    await page.keyboard.press('Escape');
    await game.shows('button:focus', 'L10000');
    expect((await page.$$('li')).length).toBeLessThan(60);
  });
});
