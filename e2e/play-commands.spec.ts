import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { PlayScreen } from './play.ts';

test("play's commands are in the shortcut sheet, the palette and the menu", async ({ app }) => {
  const { page } = app;
  const [editor, play] = [new Editor(app), new PlayScreen(page)];
  await editor.newLevel('Link');
  await editor.setField('Shuffles', 3);

  await page.keyboard.press('F1');
  const section = editor.dialog.locator('section', { has: page.getByRole('heading', { name: 'Play' }) });
  for (const row of ['RestartR', 'HintH', 'Shuffle the TilesS', 'Flag the Cell at the CursorF', 'Walk on a mapArrows'])
    await expect(section).toContainText(row);
  await page.keyboard.press('Escape');

  await editor.play();
  await page.keyboard.press('s');
  await expect(play.button('Shuffle (2)')).toBeVisible();
  await app.menu('play.link.shuffle');
  await expect(play.button('Shuffle (1)')).toBeVisible();

  await page.keyboard.press('Control+k');
  await expect(editor.dialog.getByRole('option', { name: 'Flag the Cell' })).toHaveCount(0);
  await page.keyboard.type('restart');
  await page.keyboard.press('Enter');
  await expect(play.button('Shuffle (3)')).toBeVisible();
  await expect(play.advice).toHaveText('Undo brings back the game that you left.');

  await page.keyboard.press('Control+z');
  await expect(play.button('Shuffle (1)')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(editor.inspector.getByLabel('Shuffles', { exact: true })).toHaveValue('3');
});

test('on a Mac, Control+click erases on the canvas and flags in play', async ({ app }) => {
  const { page } = app;
  const [editor, play] = [new Editor(app), new PlayScreen(page)];
  await page.addInitScript(() => Object.defineProperty(navigator, 'userAgent', { value: 'Macintosh' }));
  await page.reload();
  await editor.newLevel('Minesweeper', { width: 5, height: 2 });
  await editor.paint('Mine', [0, 0], [2, 0], [4, 0]);
  await page.keyboard.down('Control');
  await editor.click([2, 0]);
  await page.keyboard.up('Control');

  await editor.play();
  await expect(play.counter('Mines')).toHaveText('2');
  await page.keyboard.down('Control');
  await play.click(0, 0);
  await expect(play.counter('Mines')).toHaveText('1');
});
