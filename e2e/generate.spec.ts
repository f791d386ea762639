import { levels as samples } from '../scripts/samples/match3.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { packFile } from './support/packs.ts';

test('levels are generated, chosen among and added as one step, and one is varied around its locked cells', async ({
  launch,
  folder,
}) => {
  const pack = packFile(folder, { ...samples[2], id: '001' });
  const editor = new Editor(await launch({ pack, size: { width: 1280, height: 720 } }));
  const { dialog, page } = editor;
  const fill = async (values: Record<string, string>): Promise<void> => {
    for (const [label, value] of Object.entries(values)) await dialog.getByLabel(label, { exact: true }).fill(value);
  };

  await page.getByRole('button', { name: 'Generate Levels' }).click();
  await dialog.getByText('Recipe', { exact: true }).click();
  await fill({ Levels: '3', 'First level': '80', 'Last level': '40', Group: 'Week 1' });
  await fill({ 'Width, at most': '6', 'Height, at most': '6', 'Moves, at least': '6', 'Moves, at most': '14' });
  await dialog.getByRole('button', { name: 'Generate', exact: true }).click();
  await expect(dialog.getByRole('status')).toHaveText('3 of 3 found', { timeout: 60_000 });
  const first = dialog.getByRole('listitem').first();
  const picture = (): Promise<string> =>
    first.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const before = await picture();
  await first.getByRole('button', { name: 'Find another level 1' }).click();
  await expect.poll(picture, { timeout: 60_000 }).not.toBe(before);
  await dialog.getByLabel('Keep level 2').uncheck();
  await dialog.getByRole('button', { name: 'Add 2 levels' }).click();
  await expect(editor.levels).toHaveCount(3);
  await editor.app.menu('edit.undo');
  await expect(editor.levels).toHaveCount(1);
  await editor.app.menu('edit.redo');

  await editor.app.menu('generate.levels');
  await expect(dialog.getByLabel('Group')).toHaveValue('Week 2');
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await editor.levels.last().click();
  await editor.app.menu('generate.variations');
  const box = (await dialog.getByRole('application', { name: 'Locked cells' }).boundingBox())!;
  await page.mouse.move(box.x + box.width * 0.15, box.y + box.height * 0.15);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.85, box.y + box.height * 0.3);
  await page.mouse.up();
  await expect(dialog.getByText('12 cells are locked')).toBeVisible();
  await fill({ Variations: '1' });
  await page.keyboard.press('Enter');
  await dialog.getByRole('button', { name: 'Add 1 variant' }).click({ timeout: 60_000 });

  const [, easy, hard, variant] = (await editor.save(pack)).levels;
  expect([easy, hard]).toMatchObject([
    { id: '002', target: 0.2, group: 'Week 1' },
    { id: '003', target: 0.6, group: 'Week 1' },
  ]);
  expect(variant).toMatchObject({ variantOf: hard.uid, target: 0.6 });
  expect(variant.planes.mask.cells.slice(0, 12)).toEqual(hard.planes.mask.cells.slice(0, 12));
});
