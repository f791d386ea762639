import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { inMainProcess } from './support/main-process.ts';
import { board, packFile } from './support/packs.ts';

const boards = [
  board('001', ['..####', '######', '######', '######', '#####.']),
  board('002', ['####..', '######', '######', '######', '.#####']),
  board('003', ['#####', '#####', '##.##', '#####', '#####']),
];

const cells = (page: Page, column: string) => page.getByRole('grid').locator(`[data-name="${column}"]`);

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

test('the table is edited as a spreadsheet is, and goes out and comes back as CSV', async ({ launch, folder }) => {
  const app = await launch({ pack: packFile(folder, ...boards) });
  const { page } = app;
  const { keyboard } = page;
  const { dialog } = new Editor(app);
  await page.getByRole('button', { name: 'Table', exact: true }).click();

  await cells(page, 'moves').first().click();
  await keyboard.type('25\n');
  await cells(page, 'moves').first().hover();
  await page.mouse.down();
  await cells(page, 'moves').last().hover();
  await page.mouse.up();
  await keyboard.press('Control+d');
  await expect(cells(page, 'moves')).toHaveText(['25', '25', '25']);
  await keyboard.press('Control+z');
  await expect(cells(page, 'moves')).toHaveText(['25', '20', '20']);

  await inMainProcess(app.electron, ({ clipboard }) => clipboard.writeText('=Woods\t70%\r\n"Deep\nwoods"\t0,5\r\n'));
  await cells(page, 'group').first().click();
  await keyboard.press('Control+v');
  await expect(cells(page, 'target')).toHaveText(['70% win rate', '50% win rate', '']);
  await keyboard.press('Control+c');
  await expect
    .poll(() => inMainProcess(app.electron, ({ clipboard }) => clipboard.readText()))
    .toMatch(/^'=Woods\t70%\r?\nDeep woods\t50%$/);
  await page.getByRole('button', { name: 'Target', exact: true }).click();
  await expect(cells(page, 'id')).toHaveText(['002', '001', '003']);
  await expectAccessible(page);

  const path = join(folder, 'levels.csv');
  await app.answerSave(path);
  await page.getByRole('button', { name: 'Export CSV' }).click();
  await expect(page.getByText('Exported 3 rows to levels.csv.')).toBeVisible();
  writeFileSync(path, readFileSync(path, 'utf8').replace(',25,', ',lots,').replaceAll(',20,', ',30,'));
  await app.answerOpen(path);
  await app.menu('table.update');
  await expect(dialog).toContainText(/row 3, column moves: "lots".*2 changes in 2 levels/);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Apply the rest' }).click();
  await expect(cells(page, 'moves')).toHaveText(['30', '25', '30']);
  await keyboard.press('Control+z');
  await expect(cells(page, 'moves')).toHaveText(['20', '25', '20']);
});

test('a mirrored level becomes a variant and is promoted, and results outlast the app', async ({ launch, folder }) => {
  const easy = {
    ...boards[1],
    settings: { ...(boards[1].settings as object), goals: [{ type: 'score', amount: 100 }] },
  };
  const pack = packFile(folder, boards[0], easy, boards[2]);
  const app = await launch({ pack });
  const editor = new Editor(app);
  const { dialog } = editor;
  await app.menu('levels.duplicates');
  await expect(dialog.getByRole('option', { name: /001 and 002/ })).toContainText('100% alike, mirrored');
  await expectAccessible(app.page);
  await dialog.getByRole('button', { name: 'Make it a variant' }).click();
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(editor.level('002').getByRole('img', { name: 'Variant' })).toBeVisible();
  await expect(editor.level('003')).toHaveText(/^2/);

  await app.menu('variant.compare');
  await expect(dialog.getByRole('table', { name: 'Differences' })).toContainText('6 cells differ');
  await expect(dialog.getByRole('row').nth(1)).toHaveText(/^Bot win rate\d% win rate100% win rate$/, {
    timeout: 60_000,
  });
  await expect(dialog.getByText('Analysing…')).toHaveCount(0, { timeout: 60_000 });
  await dialog.getByRole('button', { name: 'Promote the variant' }).click();
  expect((await editor.save(pack)).levels[0].planes).toEqual(boards[1].planes);

  const page = await app.restart({ pack });
  await page.keyboard.press('F3');
  await expect(cells(page, 'verdict')).toHaveText([/Winnable|Unknown/, /Winnable|Unknown/, 'Not analysed']);
});
