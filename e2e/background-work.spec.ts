import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { blank, board, maskRows, packFile } from './support/packs.ts';

test('an import that ends during a stroke waits for it, and can be cancelled', async ({ launch, folder }) => {
  const pack = packFile(folder, board('mine', blank(5, 3)));
  mkdirSync(join(folder, 'other'));
  const theirs = packFile(join(folder, 'other'), board('theirs', ['###', '#.#', '###']));
  const app = await launch({ pack });
  const editor = new Editor(app);
  const progress = app.page.getByRole('status', { name: 'Background work' }).getByRole('group', { name: 'Import' });
  const importDuringStroke = async (row: number) => {
    await app.menu('file.import');
    await editor.hover([0, row]);
    await app.page.mouse.down();
    await editor.hover([1, row]);
    await app.answerOpen(theirs);
    await expect(progress).toContainText('Waiting for your edit to end');
  };

  await importDuringStroke(0);
  // The mouse is busy with the stroke.
  await progress.getByRole('button', { name: 'Cancel' }).dispatchEvent('click');
  await expect(progress).toBeHidden();
  await app.page.mouse.up();

  await importDuringStroke(2);
  await editor.hover([4, 2]);
  await expect(editor.levels).toHaveCount(1);
  await app.page.mouse.up();
  await expect(editor.levels).toHaveCount(2);
  await expect(editor.levels.first()).toHaveAttribute('aria-selected', 'true');
  await expect(app.page).toHaveTitle(/^•/);
  const stroked = ['##...', '.....', '#####'];
  expect((await editor.save(pack)).levels.map(maskRows)).toEqual([stroked, ['###', '#.#', '###']]);

  await app.page.keyboard.press('Control+z');
  expect((await editor.save(pack)).levels.map(maskRows)).toEqual([stroked]);
});
