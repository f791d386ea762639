import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AnalysisPanel } from './analysis.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { inMainProcess } from './support/main-process.ts';
import { PiecesDialog } from './pieces-dialog.ts';
import { PlayScreen } from './play.ts';
import { counter, PlayerPage, RESULT } from './player.ts';
import { inBrowser } from './support/browser.ts';
import { writeImage, type Color } from './support/images.ts';

const PINK: Color = [255, 0, 200, 255];

test('an invented piece is tried, painted, made a goal, won, analysed and exported', async ({ app, folder }) => {
  const { page } = app;
  const editor = new Editor(app);
  const pieces = new PiecesDialog(editor);
  await editor.newLevel('Match-3', { width: 3, height: 3 });

  await test.step('invent a piggy bank that gives three coins', async () => {
    await pieces.open();
    await pieces.add('New collectable');
    await pieces.fill('Name', 'Coin');
    await pieces.add('New piece');
    await pieces.fill('Name', 'Piggy bank');
    await pieces.fill('Hits', '2');
    await expect(pieces.figure('Piggy bank')).toHaveText('3');
    await pieces.tab('Triggers');
    await pieces.choose('Add trigger', 'When it is destroyed');
    await pieces.choose('Add effect', 'Give');
    await pieces.fill('How many', '3');
    await expect(pieces.figure('Coin')).toHaveText('10');
    await pieces.root.getByRole('radio', { name: 'Tap' }).click();
    await pieces.tapAGroup();
    await expect(pieces.figure('Moves')).toHaveText('29');

    await pieces.tab('Pictures');
    await pieces.press('Picture: 1 hit left');
    await app.answerOpen(writeImage(join(folder, 'piggy.png'), 8, 8, () => PINK));
    await page.getByRole('button', { name: 'Use my own file…' }).click();
    await pieces.tab('Export');
    await pieces.fill('Type', 'piggy');
    await pieces.choose('Add property', 'Whole Number');
    await pieces.fill('Name of property 1', 'worth');

    await pieces.press('Cancel');
    await page.getByRole('button', { name: 'Keep editing' }).click();
    await pieces.press('Save');
    const brush = editor.palette.getByRole('button', { name: 'Piggy bank' });
    await expect(brush).toHaveAttribute('aria-pressed', 'true');
    await page.keyboard.press('Control+z');
    await expect(brush).toBeHidden();
    await page.keyboard.press('Control+Shift+z');
  });

  await test.step('paint it, and take the goal that is offered', async () => {
    await editor.paint('Blank', [0, 2], [2, 2]);
    await editor.paint('Red gem', [0, 1], [1, 1], [2, 0]);
    await editor.paint('Blue gem', [0, 0], [1, 0], [2, 1]);
    await editor.paint('Piggy bank', [1, 2]);
    await page.getByRole('group', { name: 'Placed: Piggy bank' }).getByLabel('Hits').fill('1');
    await page.keyboard.press('Enter');
    await editor.leave();
    await expect.poll(() => editor.pixel([1, 2])).toEqual(PINK);
    await page.getByRole('button', { name: 'Make it a goal' }).click();
    await expect(editor.inspector.getByLabel('Points needed')).toBeHidden();
    await editor.setField('Coin needed', 3);
    await editor.inspector.getByRole('button', { name: 'Add goal' }).click();
    await page.getByRole('menuitem', { name: 'Clear every Piggy bank' }).click();
    await expect(editor.problems).toHaveCount(0);
  });

  await test.step('win it, and have the bots win it', async () => {
    const play = new PlayScreen(page);
    await editor.play();
    await expect(play.counter('Coin')).toHaveText('3');
    await play.drag([2, 0], [2, 1]);
    await expect(play.result).toContainText('You won');
    await expect(play.result.getByRole('img', { name: /^[1-3] of 3 stars/ })).toBeVisible();
    await expect(play.counter('Piggy bank').getByRole('img', { name: 'done' })).toBeVisible();
    await page.keyboard.press('Escape');

    const analysis = new AnalysisPanel(page);
    await analysis.open();
    await analysis.analyse();
    await expect(analysis.stat('Novice bot')).toHaveText(/^100%/);
    await expect(analysis.button('Watch a typical loss')).toBeDisabled();
    await analysis.button('Watch a typical win').click();
    await expect(play.result).toContainText('spare move');
    await page.keyboard.press('Escape');
  });

  await test.step('export it', async () => {
    await editor.export(/JSON/, folder);
    const [level] = JSON.parse(readFileSync(join(folder, 'pack.json'), 'utf8')).levels;
    expect(level.pieces).toContainEqual({ x: 1, y: 2, type: 'piggy', hits: 1 });
    expect(level.rules.goals).toEqual([
      { type: 'piece', piece: 'coin', amount: 3 },
      { type: 'piece', piece: 'piggy', amount: 'all' },
    ]);
    expect(level.definitions).toContainEqual(expect.objectContaining({ type: 'piggy', properties: { worth: 0 } }));

    const file = join(folder, 'index.html');
    await editor.export('Playable pack (HTML)', folder);
    await expect.poll(() => existsSync(file), { timeout: 60_000 }).toBe(true);
    await inBrowser('Chromium', folder, async (openTab) => {
      const game = await PlayerPage.open(await openTab(), file, 'upright');
      await game.press('Play');
      await game.shows(counter('Coin'), '3');
      await expect.poll(() => game.colorAt(1, 2)).toEqual(PINK);
      await game.tapCells([2, 0], [2, 1]);
      await game.shows(RESULT, 'You won');
    });
  });

  await test.step('deleting it says what goes with it', async () => {
    await pieces.open();
    await pieces.press('Delete');
    const question = page.getByRole('dialog', { name: 'Delete “Piggy bank”?' });
    await expect(question).toContainText('of 1 level.');
    await question.getByRole('button', { name: 'Delete' }).click();
    await pieces.press('Save');
    await expect(editor.inspector.getByLabel('Piggy bank needed')).toBeHidden();
    await expect(editor.inspector.getByLabel('Coin needed')).toHaveValue('3');
  });
});

test('a placed piece has its own colours, growing it asks first, and it goes with its cells to another pack', async ({
  app,
  folder,
}) => {
  const { page } = app;
  const editor = new Editor(app);
  const pieces = new PiecesDialog(editor);
  const colours = page.getByRole('group', { name: 'Placed: Potion' }).getByRole('button', { pressed: true });
  await editor.newLevel('Match-3', { name: 'Cellar', width: 5, height: 5 });
  await pieces.open();
  await pieces.add('New piece');
  await pieces.fill('Name', 'Potion');
  await pieces.root.getByLabel('Matches of').selectOption('Each of these once');
  await pieces.press('Save');

  await test.step('colours', async () => {
    await editor.paint('Potion', [4, 4], [1, 1]);
    await expect(colours).toHaveCount(3);
    await colours.first().click();
    await expect(colours).toHaveCount(2);
  });

  await test.step('a larger footprint', async () => {
    await pieces.open();
    await pieces.root.getByLabel('Footprint').selectOption('2×2');
    await pieces.press('Save');
    const question = page.getByRole('dialog', { name: 'Remove painted pieces?' });
    await expect(question).toContainText('“Cellar” loses 1 × Potion.');
    await question.getByRole('button', { name: 'Cancel' }).click();
    await pieces.press('Save');
    await question.getByRole('button', { name: 'Remove and save' }).click();
    await expect(pieces.root).toBeHidden();
  });

  await test.step('a new level in a new pack', async () => {
    await editor.canvas.focus();
    await page.keyboard.press('Control+c');
    await expect.poll(() => inMainProcess(app.electron, ({ clipboard }) => clipboard.readText())).toContain('1');
    await editor.saveAs(join(folder, 'first.tilepack'));
    await app.menu('file.new');
    await editor.dialog.getByRole('button', { name: 'Create' }).click();
    await expect(editor.level('Cellar')).toBeHidden();
    await page.keyboard.press('Control+Shift+V');
    await expect(editor.level('Cellar')).toBeVisible();
    await editor.tool('Select');
    await editor.drag([
      [1, 1],
      [2, 2],
    ]);
    await expect(colours).toHaveCount(2);
  });
});
