import { AnalysisPanel } from './analysis.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { PlayScreen } from './play.ts';

test('a painted board is checked, analysed, lost, won and replayed', async ({ app }) => {
  const { page } = app;
  const [editor, analysis, play] = [new Editor(app), new AnalysisPanel(page), new PlayScreen(page)];

  await test.step('a start on a mine is an error', async () => {
    await editor.newLevel('Minesweeper', { width: 5, height: 2 });
    await editor.paint('Mine', [4, 0]);
    await editor.paint('Start cell', [4, 0]);
    await expect(editor.problems.first()).toContainText('The start cell is on a mine');
    await editor.paint('Start cell', [0, 0]);
    await editor.leave();
  });

  await test.step('a coin toss is marked on the board', async () => {
    await analysis.open();
    await expect(analysis.stat('Chance to win')).toHaveText('50%');
    const isMarked = async () => (await editor.pixel([3.65, 1.27])).join() === '255,197,61,255';
    await expect.poll(isMarked).toBe(true);
    await analysis.button('Show analysis on the board').click();
    await expect.poll(isMarked).toBe(false);
  });

  await test.step('another shape needs no guess', async () => {
    await editor.paint('Blank', [4, 0], [2, 0]);
    await editor.paint('Mine', [2, 1]);
    await editor.paint('Start cell', [0, 1]);
    await expect(analysis.verdict).toContainText('Logic alone clears the board.');
    await expect(analysis.stat('Fewest clicks')).toHaveText('2');
  });

  await test.step('a mine loses', async () => {
    await editor.play();
    await play.click(2, 1);
    await expect(play.result).toContainText('You opened a mine.');
    await play.button('Show mines').click();
    await expect(play.button('Show mines')).toHaveAttribute('aria-pressed', 'true');
    await page.keyboard.press('r');
  });

  await test.step('a hint, a flag and a chord win', async () => {
    await play.click(0, 1);
    expect(await play.hint()).toContain('This 1 touches only 1 covered cell');
    await play.click(2, 1, { button: 'right' });
    await expect(play.counter('Mines')).toHaveText('0');
    await play.click(3, 1);
    await expect(play.result).toBeHidden();
    await play.click(3, 1);
    await expect(play.result).toContainText('Every safe cell is open.');
    await page.keyboard.press('Escape');
  });

  await analysis.button('Watch the win').click();
  await expect(play.result).toContainText('Every safe cell is open.', { timeout: 20_000 });
});

test('a preset without guessing is sampled, and played by keys', async ({ app }) => {
  const { page } = app;
  const [editor, analysis, play] = [new Editor(app), new AnalysisPanel(page), new PlayScreen(page)];
  await editor.newLevel('Minesweeper');
  await editor.inspector.getByLabel('Preset').selectOption({ label: 'Intermediate 16×16, 40' });
  await editor.inspector.getByRole('switch', { name: 'No guessing' }).click();
  await analysis.open();
  await expect(analysis.stat('Need no guess')).toHaveText('100%');

  await editor.play();
  await expect(play.board).toBeFocused();
  await page.keyboard.press('f');
  await expect(play.counter('Mines')).toHaveText('39');
  await page.keyboard.press('f');
  await page.keyboard.press('Enter');
  await expect(play.board).toContainText('Column 9, row 9. Open, 0');
  await expect(play.counter('Time')).not.toHaveText('0:00');
});
