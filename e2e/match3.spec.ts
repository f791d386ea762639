import { join } from 'node:path';
import type { Match3Settings } from '../shared/puzzles/match3/settings.ts';
import { sketchLevel } from '../shared/puzzles/match3/sketch.ts';
import { AnalysisPanel } from './analysis.ts';
import { expect, test, type App } from './app.ts';
import { Editor } from './editor.ts';
import { PlayScreen } from './play.ts';
import { packFile } from './support/packs.ts';

async function takeOfferedGoal(editor: Editor) {
  await editor.page.getByRole('button', { name: 'Make it a goal' }).click();
}

/** Two islands with one move each, too small for a special. Only the left one's move clears the jelly. */
async function buildIslands(app: App): Promise<Editor> {
  const editor = new Editor(app);
  await editor.newLevel('Match-3', { width: 7, height: 2 });
  await editor.paint('Blank', [3, 0], [3, 1]);
  await editor.paint('Red gem', [0, 1], [1, 1], [2, 0], [5, 1]);
  await editor.paint('Blue gem', [2, 1], [4, 0], [5, 0], [6, 1]);
  await editor.paint('Green gem', [0, 0], [6, 0]);
  await editor.paint('Yellow gem', [1, 0], [4, 1]);
  await editor.paint('Jelly', [0, 1], [1, 1]);
  await expect(editor.problems).toHaveText([/"Clear the jelly" is not a goal/]);
  await takeOfferedGoal(editor);
  await editor.setField('Move limit', 1);
  await expect(editor.problems).toHaveCount(0);
  return editor;
}

test('a painted level is lost by drag, and won by clicks and by keys', async ({ app }) => {
  const editor = await buildIslands(app);
  const play = new PlayScreen(app.page);
  await editor.play();
  await expect(play.counter('Jelly')).toHaveText('2');

  await play.drag([0, 0], [1, 0]);
  await expect(play.counter('Moves')).toHaveText('1');
  await play.drag([6, 1], [6, 0]);
  await expect(play.result).toContainText('Out of moves, with 2 jelly layers to go.');

  await app.page.keyboard.press('u');
  await expect(play.counter('Moves')).toHaveText('1');
  expect(await play.hint()).toContain('match 3 red gems');
  await play.click(2, 0);
  await play.click(2, 1);
  await expect(play.result).toContainText('You won');
  await expect(play.counter('Jelly').getByRole('img', { name: 'done' })).toBeVisible();

  await app.page.keyboard.press('r');
  await expect(play.result).toBeHidden();
  await app.page.keyboard.press('ArrowLeft');
  await expect(play.board).toContainText('Column 3, row 2. Blue gem');
  await app.page.keyboard.press('Shift+ArrowUp');
  await expect(play.result).toContainText('You won');
});

test('analysis maps the hard cell, Tune is one undo step, and the win replays', async ({ app, folder }) => {
  const editor = new Editor(app);
  const analysis = new AnalysisPanel(app.page);
  await editor.newLevel('Match-3', { width: 6, height: 6 });
  await editor.paint('Double jelly', [0, 5]);
  await takeOfferedGoal(editor);
  await editor.setField('Move limit', 2);
  await analysis.open();
  await analysis.analyse();
  await expect(analysis.verdict).toContainText('Winnable');
  await expect(analysis.report.getByRole('progressbar', { name: 'Jelly missed' })).toBeInViewport({ ratio: 1 });
  await expect(analysis.report.getByRole('group', { name: 'Bot win rate by move limit' })).toBeVisible();
  await editor.leave();
  // The hottest cell has a red frame.
  await expect.poll(async () => editor.pixel([-0.46, 5])).toEqual([229, 32, 46, 255]);
  await expect(analysis.region.getByText('Games that leave a framed cell unfinished')).toBeInViewport({ ratio: 1 });

  const path = join(folder, 'tuned.tilepack');
  const before = (await editor.saveAs(path)).levels[0].settings;
  await analysis.report.getByLabel('Target bot win rate').fill('70');
  await analysis.button('Tune').click();
  await app.page.getByRole('button', { name: 'Allow more…' }).click({ timeout: 60_000 });
  await expect(editor.dialog).toContainText('“Moves” below 15');
  await app.page.getByLabel('Moves: least').fill('2');
  await app.page.getByRole('button', { name: 'Tune again' }).click();
  const notice = app.page.getByRole('region', { name: 'Notifications' }).getByText(/^On target/);
  const rate = /\d+%/.exec(await notice.innerText({ timeout: 60_000 }))?.[0];
  await expect(analysis.stat('Greedy bot')).toHaveText(new RegExp(`^${rate}`));
  await expect(editor.inspector.getByLabel('Move limit')).not.toHaveValue('15');
  await expect(analysis.verdict).toContainText(/^(?!.*Stale).*Full pass/, { timeout: 60_000 });
  await expect(analysis.stat('Greedy bot')).toHaveText(/^(6[7-9]|7[0-3])%/);
  await expect(editor.inspector.getByLabel('Target win rate')).toHaveValue('70%');
  await expect(editor.inspector).toContainText(/Tuned: 15 moves → \d+ moves/);
  expect((await editor.save(path)).levels[0].settings).not.toMatchObject({ stars: before.stars });

  await analysis.button('Watch the win').click();
  const play = new PlayScreen(app.page);
  await expect(play.result).toContainText('spare move');
  await expect(play.result).toContainText(`${await play.counter('Score').innerText()} points`);
  await play.host.getByRole('slider', { name: 'Replay position' }).press('Home');
  await expect(play.host).toContainText('Replay, move 0 of');
  await app.page.keyboard.press('Escape');
  for (const limit of ['15', '2']) {
    await app.page.keyboard.press('Control+z');
    await expect(editor.inspector.getByLabel('Move limit')).toHaveValue(limit);
  }
  expect((await editor.save(path)).levels[0].settings).toEqual(before);
});

test('with many levels selected, an edit changes one value, and Tune tunes each', async ({ launch, folder }) => {
  const sketch = { pieces: Array(5).fill('.....'), jelly: ['', '', '..1..'] };
  const path = packFile(
    folder,
    sketchLevel(sketch, { goals: [{ type: 'jelly' }], stars: [1, 2, 3] }, { id: 'a' }),
    sketchLevel(sketch, { goals: [{ type: 'collect', color: 'red', amount: 20 }], stars: [4, 5, 6] }, { id: 'b' }),
  );
  const editor = new Editor(await launch({ pack: path }));
  const { inspector, page } = editor;
  await editor.level('a').click();
  await editor.level('b').click({ modifiers: ['Shift'] });
  await expect(inspector.getByLabel('3 stars')).toHaveAttribute('placeholder', 'Mixed');
  await expect(inspector.getByText('In 1 of 2 levels.')).toHaveCount(2);
  await editor.setField('3 stars', 900);
  await editor.setField('Orange gem weight', 2);
  await editor.setField('Red needed', 25);
  await inspector.getByRole('button', { name: 'Add goal' }).click();
  await page.getByRole('menuitem', { name: 'Reach a score' }).click();
  const score = { type: 'score', amount: expect.any(Number) };
  const settings = async () => (await editor.save(path)).levels.map((level) => level.settings as Match3Settings);
  expect(await settings()).toMatchObject([
    { goals: [{ type: 'jelly' }, score], stars: [1, 2, 900], weights: { red: 10, orange: 2 } },
    { goals: [{ color: 'red', amount: 25 }, score], stars: [4, 5, 900], weights: { red: 10, orange: 2 } },
  ]);

  const analysis = new AnalysisPanel(page);
  await analysis.open();
  await analysis.button('Tune 2').click();
  await expect(page.getByText('1 of 2 levels are on target.')).toBeVisible({ timeout: 60_000 });
  // One jelly would need fewer moves than are allowed.
  await expect(page.getByRole('dialog').getByRole('row').nth(1)).toContainText(/^a.*too easy/);
  await page.getByRole('button', { name: 'Done' }).click();
  const [first, second] = await settings();
  expect(first.moveLimit).toBeLessThan(second.moveLimit);
  expect(second.stars).not.toEqual([4, 5, 900]);
  await page.keyboard.press('Control+z');
  await expect(inspector.getByLabel('Move limit')).toHaveValue('20');
});

test('on a board that scrolls, a hint comes into view', async ({ app }) => {
  const editor = new Editor(app);
  const play = new PlayScreen(app.page);
  await editor.newLevel('Match-3', { width: 3, height: 64 });
  await editor.tool('Rectangle');
  await editor.brush('Stone');
  await editor.drag([
    [0, 6],
    [2, 63],
  ]);
  await editor.play();
  const { y: top } = (await play.board.boundingBox())!;
  expect((await play.pointOf(1, 5)).y).toBeLessThan(top);
  await play.hint();
  await expect.poll(async () => (await play.pointOf(1, 0)).y).toBeGreaterThan(top);
});
