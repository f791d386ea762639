import { AxeBuilder } from '@axe-core/playwright';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createPack, type Level } from '../shared/pack/model.ts';
import { painted, rectangle, withRandomMines } from '../shared/puzzles/mines/testing/levels.ts';
import { writePack } from '../shared/puzzles/pack-file.ts';
import { AnalysisPanel } from './analysis.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';

function packOf(folder: string, levels: Level[]): string {
  const path = join(folder, 'levels.tilepack');
  const named = levels.map((level, index) => ({
    ...level,
    id: `level-${index + 1}`,
    uid: `level-${index + 1}`,
    name: `Level ${index + 1}`,
  }));
  writeFileSync(path, writePack(createPack('Levels', named)));
  return path;
}

test('a result goes stale with the content, and comes back with undo', async ({ launch, folder }) => {
  const app = await launch({ pack: packOf(folder, [painted('S...', '...*', '....')]) });
  const [editor, analysis] = [new Editor(app), new AnalysisPanel(app.page)];
  await analysis.open();
  await expect(analysis.verdict).toContainText('Quick pass');
  await analysis.analyse();

  await editor.setField('Name', 'Renamed');
  await expect(editor.level('Renamed').getByRole('img', { name: 'Winnable', exact: true })).toBeVisible();
  await expect(analysis.verdict).toContainText('Full pass');

  // The next stroke begins before the quick pass can, and holds it back.
  await editor.brush('Mine');
  const [first, second] = [await editor.pointOf([0, 0]), await editor.pointOf([1, 2])];
  const { mouse } = app.page;
  await Promise.all([
    mouse.move(first.x, first.y),
    mouse.down(),
    mouse.up(),
    mouse.move(second.x, second.y),
    mouse.down(),
  ]);
  await expect(analysis.verdict).toContainText('Stale');
  await expect(analysis.button('Watch the win')).toBeDisabled();
  await mouse.up();
  await expect(analysis.verdict).toContainText(/Invalid.*The start cell is on a mine/);
  await expect(analysis.verdict).not.toContainText('Stale');

  await app.page.keyboard.press('Control+z');
  await app.page.keyboard.press('Control+z');
  await expect(analysis.verdict).toContainText(/Winnable.*Full pass/);
  await expect(analysis.verdict).not.toContainText('Stale');
});

test('a full pass shows progress, and Cancel keeps the last result', async ({ launch, folder }) => {
  const app = await launch({ pack: packOf(folder, [withRandomMines(rectangle(30, 16), 165, true)]) });
  const analysis = new AnalysisPanel(app.page);
  await analysis.open();
  await expect(analysis.verdict).toContainText('Quick pass', { timeout: 60_000 });

  await analysis.button('Analyse').click();
  await expect(analysis.progress).toHaveAttribute('value', /^0\.\d/, { timeout: 60_000 });
  await analysis.button('Cancel').click();
  await expect(analysis.progress).toBeHidden();
  await expect(analysis.verdict).toContainText(/Winnable.*Quick pass/);

  await new Editor(app).setField('Mines', 10);
  await analysis.analyse();
  await expect(analysis.stat('Boards')).toHaveText('1,000');
});

test('the overview of 2,000 levels marks trouble, and its table leads to a level', async ({ launch, folder }) => {
  const levels = Array.from({ length: 2000 }, () => painted('S.*'));
  levels[699] = painted('S..*', '....');
  levels[1499] = painted('**');
  const app = await launch({ pack: packOf(folder, levels) });
  const { page } = app;
  const editor = new Editor(app);
  const overview = page.getByRole('region', { name: 'Pack overview' });
  const status = overview.getByRole('status', { name: 'Pack status' });
  const rows = page.getByRole('grid').getByRole('row');

  await app.menu('analysis.pack');
  await expect(status).toHaveText('2,000 levels analysed · ▲ 1 spike · ✕ 1 cannot be won', { timeout: 90_000 });
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .include('[aria-label="Pack overview"]')
    .analyze();
  expect(violations).toEqual([]);

  await overview.getByRole('button', { name: 'Table of Levels' }).click();
  await page.getByRole('button', { name: 'Verdict' }).click();
  await expect(rows.nth(1)).toContainText(/Level 1500.*Invalid/);
  expect(await rows.count()).toBeLessThan(40);
  await page.getByRole('button', { name: 'Filter' }).click();
  await page.getByRole('menuitem', { name: 'Spikes' }).click();
  await expect(rows).toHaveText([/Name/, /Level 700/]);
  await rows.nth(1).getByRole('gridcell').first().dblclick();
  await expect(editor.inspector.getByLabel('Name', { exact: true })).toHaveValue('Level 700');

  await editor.paint('Blank', [3, 1]);
  await expect(status).toContainText('1 level to analyse');
  await overview.getByRole('button', { name: 'Analyse pack' }).click();
  await expect(status).toHaveText('2,000 levels analysed · ✕ 1 cannot be won');
});
