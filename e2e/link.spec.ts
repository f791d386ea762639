import AxeBuilder from '@axe-core/playwright';
import { AnalysisPanel } from './analysis.ts';
import { expect, test } from './app.ts';
import { Editor, type Cell } from './editor.ts';
import { PlayScreen } from './play.ts';

/*
 * With the margin off, the two apples side by side are a trap:
 *
 *   A B A A
 *   B A . #
 */
const trap: Cell[] = [
  [2, 0],
  [3, 0],
];
const solution: Cell[] = [
  [2, 0],
  [1, 1],
  [1, 0],
  [0, 1],
  [0, 0],
  [3, 0],
];

async function buildLevel(editor: Editor) {
  await editor.newLevel('Link', { name: 'Orchard', width: 4, height: 2 });
  await editor.inspector.getByRole('radio', { name: 'Fixed' }).click();
  await editor.inspector.getByRole('switch', { name: 'Margin' }).click();
  await editor.setField('Shuffles', 0);
  await editor.paint('Wall', [3, 1]);
  await editor.paint('Apple', [0, 0], [2, 0], [3, 0], [1, 1]);
  await editor.paint('Bananas', [1, 0]);
  await expect(editor.problems).toHaveText([/Bananas.*odd number/]);
  await editor.click([0, 1]);
  await expect(editor.problems).toHaveCount(0);
}

async function pick(game: PlayScreen, cells: Cell[]) {
  for (const cell of cells) await game.click(...cell);
}

test('a link level is built, lost, won, analysed and replayed', async ({ app }) => {
  const editor = new Editor(app);
  const game = new PlayScreen(app.page);
  const { keyboard } = app.page;
  await buildLevel(editor);
  await editor.play();

  await test.step('a dead board loses, and undo takes it back', async () => {
    await pick(game, trap);
    await expect(game.result).toContainText('No pair can be joined');
    await keyboard.press('Control+z');
    await expect(game.result).toBeHidden();
    await expect(game.counter('Pairs left')).toHaveText('3');
  });

  await test.step('a hint avoids the trap, and clicks that outrun the animation still win', async () => {
    expect(await game.hint()).toBe('These two tiles join with one turn. The board can still be cleared after that.');
    await pick(game, solution);
    await expect(game.result).toContainText('You won');
    await expect(game.result.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  });

  await test.step('the analysis replays its win, step by step', async () => {
    await keyboard.press('Escape');
    const analysis = new AnalysisPanel(app.page);
    await analysis.open();
    await analysis.analyse();
    await expect(analysis.verdict).toContainText('Winnable');
    await expect(analysis.stat('Opening pairs')).toHaveText('2');
    await analysis.button('Watch the win').click();
    await expect(game.result).toContainText('Level won');
    await keyboard.press(',');
    await keyboard.press(',');
    await expect(game.counter('Pairs left')).toHaveText('2');
    await game.button('Step forward').click();
    await expect(game.host).toContainText('Replay, move 2 of 3');
    await game.button('Play from here').click();
    await pick(game, solution.slice(4));
    await expect(game.result).toContainText('You won');
  });
});

test('a link level is played by keys, paused, shuffled and lost on time', async ({ app }) => {
  const editor = new Editor(app);
  const game = new PlayScreen(app.page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
  await buildLevel(editor);
  await editor.setField('Shuffles', 1);
  await editor.play();
  await expect(game.board).toBeFocused();

  await press('ArrowUp', 'Enter', 'ArrowRight', 'Space');
  await expect(game.host.getByRole('alert')).toContainText('No pair can be joined');
  await press('p', 's');
  await game.button('Continue').click();
  await expect(game.button('Shuffle (1)')).toBeEnabled();
  await press('s');
  await expect(game.button('Shuffle (0)')).toBeDisabled();
  await expect(game.host.getByRole('alert')).toBeHidden();

  await press('n');
  await expect(game.counter('Pairs left')).toHaveText('3');
  await press('Escape');
  await editor.setField('Time limit (s)', 1);
  await editor.play();
  await expect(game.result).toContainText('Time ran out with 6 tiles left.');
});
