import { expect } from '../app.ts';
import { scene, shoot } from './scene.ts';

scene('a generated episode', async ({ open }) => {
  scene.slow();
  const editor = await open();
  const { app, page, dialog } = editor;
  await app.menu('file.new');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await app.menu('generate.levels');
  await dialog.getByLabel('Curve').selectOption('Saw-tooth');
  const values = { Levels: '10', 'Peak every': '5', 'First level': '90', 'Last level': '40', Group: 'Episode 1' };
  for (const [label, value] of Object.entries(values)) await dialog.getByLabel(label, { exact: true }).fill(value);
  await dialog.getByRole('button', { name: 'Generate', exact: true }).click();
  await expect(dialog.getByRole('status')).toHaveText('10 of 10 found', { timeout: 240_000 });
  await shoot(editor, 'guide-episode-gallery');

  await dialog.getByRole('button', { name: 'Add 10 levels' }).click();
  await app.menu('analysis.pack');
  await page.keyboard.press('F3');
  await expect(page.getByRole('progressbar').first()).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveCount(0, { timeout: 240_000 });
  await shoot(editor, 'guide-episode-table');
});
