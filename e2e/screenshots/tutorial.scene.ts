import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import PO from 'pofile';
import { resources } from '../../electron/files/resources.ts';
import { expect } from '../app.ts';
import type { Cell } from '../editor.ts';
import { scene, shoot } from './scene.ts';

for (const language of ['en', 'zh-CN']) {
  const { items } = PO.parse(readFileSync(join(resources.root, `locales/${language}.po`), 'utf8'));
  const say = (id: string): string => items.find(({ msgid }) => msgid === id)!.msgstr[0];

  scene(`the tutorial in ${language}`, async ({ open, folder }) => {
    const editor = await open(undefined, language);
    const { app, page, dialog } = editor;
    const button = (id: string) => page.getByRole('button', { name: say(id), exact: true });
    const canvas = page.getByRole('application', { name: say('Level canvas') });
    Object.defineProperty(editor, 'canvas', { value: canvas });
    const picture = (step: string) => shoot(editor, `tutorial-${step}${language === 'en' ? '' : `.${language}`}`);
    const stroke = (...cells: Cell[]) => editor.drag(cells);

    await app.menu('file.new');
    await dialog.getByRole('radio', { name: say('Match-3'), exact: true }).check();
    await button('Create').click();
    await expect(dialog).toBeHidden();
    await app.menu('symmetry.both');
    for (const cell of [
      [0, 0],
      [1, 0],
      [0, 1],
    ] as Cell[])
      await editor.click(cell, { button: 'right' });
    await button('Double jelly').click();
    await stroke([1, 1], [4, 1]);
    await stroke([1, 1], [1, 4]);
    await button('Make it a goal').click();
    await button('Crate').click();
    await stroke([4, 2], [4, 3]);
    await button('Make it a goal').click();
    await app.menu('symmetry.both');
    await picture('paint');

    await page.keyboard.press('F5');
    await button('Hint').click();
    await picture('play');
    await page.keyboard.press('Escape');

    await page.keyboard.press('F6');
    await expect(page.getByText(say('Full pass'))).toBeVisible({ timeout: 90_000 });
    await picture('analyse');

    await page.getByLabel(say('Target bot win rate, in percent')).fill('40');
    await button('Tune').click();
    await expect(page.getByLabel(say('Move limit'), { exact: true })).not.toHaveValue('20', { timeout: 90_000 });
    await expect(page.getByText(say('Stale'), { exact: true })).toBeHidden({ timeout: 90_000 });
    await expect(page.getByText(say('Full pass'))).toBeVisible({ timeout: 90_000 });
    // The page says that this note is in the picture.
    await expect(page.getByText(say('Tuned: {changes}').replace('{changes}', '20'))).toBeInViewport();
    await picture('tune');

    await app.answerSave(join(folder, language === 'en' ? 'first.tilepack' : '第一包.tilepack'));
    await page.keyboard.press('Control+s');
    await page.keyboard.press('Control+Shift+E');
    await dialog.getByRole('radio', { name: say('Playable pack (HTML)') }).check();
    await picture('export');
  });
}
