import { join } from 'node:path';
import { levels as samples } from '../scripts/samples/match3.ts';
import { contextOf } from '../shared/pack/context.ts';
import { analyzeLevel } from '../shared/puzzles/analyze.ts';
import { kindOf } from '../shared/puzzles/registry.ts';
import { Random } from '../shared/random.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { PlayScreen } from './play.ts';
import { BOARD, PlayerPage, RESULT } from './player.ts';
import { inBrowser } from './support/browser.ts';
import { packFile } from './support/packs.ts';
import { rateLevel, ResultsScreen, sendResults } from './support/testers.ts';

/** Moves that win on the seed that the page starts with. */
function winningMoves(level, pack) {
  const rules = kindOf(level).rules!;
  const random = Random.seeded(1);
  for (let game = 0; game < 2000; game++) {
    let state = rules.start(level, level.seed, contextOf(pack));
    const moves: unknown[] = [];
    while (!rules.outcome(state)) {
      moves.push(random.pick(rules.moves(state)));
      state = rules.play(state, moves.at(-1))!.state;
    }
    if (rules.outcome(state)!.result === 'won' && moves.length > 1) return moves;
  }
  throw new Error('No random game won the level');
}

test('draw a curve, generate, export, play in the page, bring the results back, and retune', async ({
  launch,
  folder,
}) => {
  const path = packFile(folder, ...samples.slice(0, 2).map((level, index) => ({ ...level, id: `00${index + 1}` })));
  const app = await launch({ pack: path, size: { width: 1280, height: 720 } });
  const editor = new Editor(app);
  const { page, dialog } = editor;
  const out = join(folder, 'out');
  const fill = async (values: Record<string, string>) => {
    for (const [label, value] of Object.entries(values)) await dialog.getByLabel(label, { exact: true }).fill(value);
  };

  await test.step('a curve is drawn', async () => {
    await page.keyboard.press('F3');
    const { x, y, width, height } = (await page.getByTestId('curve-area').boundingBox())!;
    await page.mouse.move(x + 10, y + height * 0.8);
    await page.mouse.down();
    await page.mouse.move(x + width - 8, y + height * 0.5);
    await page.mouse.up();
    await page.getByRole('button', { name: 'Edit', exact: true }).click();
  });

  const pack = await test.step('levels are generated along it', async () => {
    await editor.levels.first().click();
    await editor.levels.last().click({ modifiers: ['Shift'] });
    await app.menu('generate.levels');
    await dialog.getByLabel('Curve').selectOption('Selected targets');
    await dialog.getByText('Recipe', { exact: true }).click();
    await fill({ 'Width, at least': '6', 'Height, at least': '6', 'Width, at most': '6', 'Height, at most': '6' });
    await fill({ 'Moves, at least': '5', 'Moves, at most': '9' });
    await dialog.getByRole('button', { name: 'Generate', exact: true }).click();
    await dialog.getByRole('button', { name: 'Add 2 levels' }).click({ timeout: 60_000 });
    await expect(editor.levels).toHaveCount(4);
    const saved = await editor.save(path);
    expect(saved.levels.map(({ target }) => target)).toEqual([0.2, 0.5, 0.2, 0.5].map((to) => expect.closeTo(to, 1)));
    return saved;
  });
  const level = pack.levels[3];

  const sent = await test.step('a tester gives one up, wins it, and sends the results', async () => {
    await editor.levels.first().click();
    await editor.export('Playable pack (HTML)', out);
    const moves = winningMoves(level, pack);
    let file = '';
    await inBrowser('Chromium', folder, async (openTab) => {
      const tab = await openTab();
      await tab.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
      const game = await PlayerPage.open(tab, join(out, 'index.html'), 'desktop', `#level=${level.id}`);
      await tab.waitForSelector(BOARD);
      const play = async ({ from, to }) => {
        await game.tapCells(from, to);
        await game.rest();
        await tab.waitForSelector('[aria-busy=true]', { hidden: true });
      };
      await play(moves[0]);
      await game.press('Restart');
      await rateLevel(game, 'Liked it', 'A little hard');
      for (const move of moves) await play(move);
      await game.shows(RESULT, 'You won');
      await game.press('All levels');
      file = await sendResults(game, folder);
    });
    return file;
  });

  await test.step('the editor shows them, and replays the win', async () => {
    const results = new ResultsScreen(editor);
    await results.add(sent);
    await expect(results.cells(level.name).nth(3)).toHaveText('50%');
    await results.cells(level.name).first().click();
    await expect(results.dialog.getByText('A little hard')).toBeVisible();
    await results.attempts.filter({ hasText: 'Won' }).getByRole('button').click();
    await expect(new PlayScreen(page).result).toContainText('Level won', { timeout: 60_000 });
    await new PlayScreen(page).result.getByRole('button', { name: 'Back to results' }).click();
    await results.useAsPlayers();
  });

  await test.step('the level is made easier, and the results are then about an older version', async () => {
    await editor.level(level.name).click();
    await editor.setField('Target win rate', '85');
    await app.menu('targets.tune');
    await page.getByLabel('Moves: least').fill('5');
    await page.getByRole('button', { name: /^Tune \d/ }).click();
    await dialog.getByRole('button', { name: 'Done' }).click({ timeout: 120_000 });
    await expect(editor.inspector).toContainText('Players won 50% of 2 attempts on an older version.');
    const tuned = await editor.save(path);
    const { difficulty } = analyzeLevel(tuned.levels[3], { seed: 99, runs: 500 }, contextOf(tuned));
    expect(Math.abs(difficulty! - 0.15)).toBeLessThan(0.08);
  });
});
