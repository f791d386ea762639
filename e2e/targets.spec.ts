import AxeBuilder from '@axe-core/playwright';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sketchLevel } from '../shared/puzzles/match3/sketch.ts';
import { rectangle, withRandomMines } from '../shared/puzzles/mines/testing/levels.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { packFile } from './support/packs.ts';

async function expectAccessible(page, selector: string) {
  expect((await new AxeBuilder({ page }).setLegacyMode().include(selector).analyze()).violations).toEqual([]);
}

test('a curve is drawn by pointer and keys, and Tune all brings the levels to it', async ({ launch, folder }) => {
  const goals = [{ type: 'collect', color: 'red', amount: 8 }] as const;
  const levels = ['a', 'b', 'c'].map((id) =>
    sketchLevel({ pieces: Array(5).fill('.....') }, { goals: [...goals], moveLimit: 30 }, { id }),
  );
  const path = packFile(folder, ...levels);
  const app = await launch({ pack: path });
  const { page } = app;
  const editor = new Editor(app);
  const targets = async () => (await editor.save(path)).levels.map(({ target }) => target);
  await editor.setField('Target win rate', '70');
  await expect(editor.level('a').getByTitle(/Too easy.*target is 70%/)).toHaveText('Too easy');

  await page.keyboard.press('F3');
  const box = (await page.getByTestId('curve-area').boundingBox())!;
  await page.mouse.move(box.x + 10, box.y + box.height * 0.8);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width - 8, box.y + box.height * 0.4);
  await page.mouse.up();
  const drawn = await targets();
  expect(drawn).toEqual([0.2, 0.4, 0.6].map((target) => expect.closeTo(target, 1)));
  for (const key of ['End', 'PageUp', 'PageUp', 'Shift+ArrowLeft']) await page.keyboard.press(key);
  expect(await targets()).toEqual([drawn[0], expect.closeTo(drawn[2]! + 0.2), expect.closeTo(drawn[2]! + 0.2)]);
  await page.keyboard.press('Control+z');
  expect(await targets()).toEqual(drawn);

  // Tune all goes by the chart, whatever is selected.
  await page.getByRole('gridcell').first().click();
  await page.keyboard.press('Shift+ArrowDown');
  await expect(page.getByText('2 selected')).toBeVisible();
  await page.getByRole('button', { name: 'Tune all…' }).click();
  await page.getByLabel('Moves: least').fill('3');
  await page.getByLabel('Moves: most').fill('8');
  await page.getByRole('button', { name: 'Tune 3 levels' }).click();
  const results = page.getByRole('dialog', { name: 'Results of tuning' });
  await expect(results).toContainText('3 of 3 levels are on target.', { timeout: 60_000 });
  await expect(results.getByRole('row').nth(1)).toContainText(/30 moves → [3-8] moves/);
  await expectAccessible(page, '[role=dialog]');
  await results.getByRole('button', { name: 'Done' }).click();
  await page.keyboard.press('Control+z');
  expect((await editor.save(path)).levels.map(({ settings }) => settings)).toEqual(
    levels.map(({ settings }) => settings),
  );
});

test('players’ results import from a CSV file, and targets then mean their predicted rate', async ({
  launch,
  folder,
}) => {
  const levels = Array.from({ length: 13 }, (_, index) => ({
    ...withRandomMines(rectangle(5, 5), 1 + (index % 7)),
    ...{ id: `00${index}`, uid: `level-${index}`, name: `Field ${index}` },
  }));
  const rows = levels.slice(1).map(({ id, settings }) => `${Number(id)};${900 - 15 * settings.mineCount ** 2};1.000`);
  const csv = join(folder, 'live.csv');
  writeFileSync(csv, ['\uFEFFNr;Siege;Versuche', ...rows, 'Summe;1;2'].join('\r\n'));
  const app = await launch({ pack: packFile(folder, ...levels) });
  const { page } = app;
  const editor = new Editor(app);

  await app.answerOpen(csv);
  await app.menu('players.import');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('choose the column that has the wins');
  await dialog.getByLabel('Result column').selectOption('Siege');
  await dialog.getByLabel('Attempts column').selectOption('Versuche');
  await expect(dialog).toContainText('no such level: "Summe"');
  await expect(dialog.getByRole('row').nth(1)).toHaveText(/001Field 11,00084084%/);
  await dialog.getByRole('button', { name: 'Import 12 levels’ results' }).click();

  await expect(dialog).toContainText(/Error using the bots[\d.]+ points\s*Error guessing the average[\d.]+ points/, {
    timeout: 60_000,
  });
  await expectAccessible(page, '[role=dialog]');
  await dialog.getByRole('switch', { name: 'Targets mean players’ win rates' }).click();
  await dialog.getByRole('button', { name: 'Done' }).click();
  await editor.setField('Target win rate', '40%');
  await expect(editor.inspector).toContainText('Too easy. Players’ predicted win rate:');
  await page.getByRole('tab', { name: 'Analysis' }).click();
  await expect(page.getByText(/Players are predicted to win \d+% \(\d+% to \d+%\)/)).toBeVisible();

  await editor.level('Field 1').first().click();
  await editor.setField('Mines', 3);
  await expect(editor.inspector).toContainText('Players won 84% of 1,000 attempts on an older version.');
});
