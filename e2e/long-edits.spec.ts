import { createLevel } from '../shared/pack/level.ts';
import { terrain } from '../shared/puzzles/terrain/index.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { packFile } from './support/packs.ts';

test('an edit of a large map shows its progress, can be cancelled, and is one undo step', async ({
  launch,
  folder,
}) => {
  const side = 1600;
  const roads = { width: side, height: side, cells: new Uint8Array(side * side).fill(1, 0, 1) };
  const pack = packFile(folder, createLevel(terrain, { width: side, height: side, planes: { roads } }));
  const app = await launch({ pack });
  const editor = new Editor(app);
  const roadAt = async () => (await editor.save(pack)).levels[0].planes.roads.cells.indexOf(1);
  const progress = app.page.getByRole('status', { name: 'Background work' }).getByRole('group', { name: 'Generate' });

  await editor.hover([800, 800]);
  await app.page.keyboard.press('Control+Shift+G');
  // A stroke holds the edit back, however quick the machine is.
  await app.page.mouse.down();
  await expect(progress.getByRole('progressbar')).toBeVisible();
  await progress.getByRole('button', { name: 'Cancel' }).dispatchEvent('click');
  await expect(progress).toBeHidden();
  await app.page.keyboard.press('Escape');
  await app.page.mouse.up();
  await expect(app.page).not.toHaveTitle(/^•/);

  await app.menu('level.flipX');
  await expect(app.page).toHaveTitle(/^•/, { timeout: 60_000 });
  expect(await roadAt()).toBe(side - 1);
  await app.page.keyboard.press('Control+z');
  await expect(app.page).toHaveTitle(/^•/);
  expect(await roadAt()).toBe(0);
});
