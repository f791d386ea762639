import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '../app.ts';
import { codeIn, scene, shoot } from './scene.ts';

scene('docs/guides/own-format.md', async ({ open, folder }) => {
  const [level, script, build] = ['heart.lvl', 'studio.format.js', 'build'].map((name) => join(folder, name));
  const [text] = codeIn('own-format', 'text');
  writeFileSync(level, text);
  writeFileSync(script, codeIn('own-format', 'js')[0]);
  mkdirSync(build);
  const editor = await open();
  const { app, page, dialog } = editor;
  const press = (name: string) => dialog.getByRole('button', { name, exact: true }).click();

  await app.answerOpen(level);
  await app.menu('file.importWithScript');
  await expect(dialog).toContainText('choose the script that reads these files');
  await app.answerOpen(script);
  await press('Use a script…');
  await expect(dialog.getByRole('list', { name: 'Levels' })).toHaveText('heart');
  await press('Import');
  await editor.setField('Move limit', 25);
  await shoot(editor, 'guide-format-level');

  await app.menu('file.exportAs');
  await dialog.getByRole('radio', { name: 'Studio level' }).check();
  await shoot(editor, 'guide-format-export');
  await app.answerOpen(build);
  await press('Export');
  await expect(page.getByText(/^Exported 1 file/)).toBeVisible();
  expect(readFileSync(join(build, 'heart.lvl'), 'utf8')).toBe(text.replace('moves 20', 'moves 25'));
});
