import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AnalysisPanel } from '../analysis.ts';
import { expect } from '../app.ts';
import { PlayScreen } from '../play.ts';
import { codeIn, scene, shoot } from './scene.ts';

/** Makes the change that a block of lines with `-`, `+` or a space in front shows. */
function patched(text: string, diff: string): string {
  const without = (sign: string): string => diff.replace(new RegExp(`^[${sign}].*\n`, 'gm'), '').replace(/^./gm, '');
  expect(text).toContain(without('+'));
  return text.replace(without('+'), () => without('-'));
}

scene('docs/guides/own-game.md', async ({ open, folder }) => {
  const editor = await open();
  const { app, page, dialog } = editor;
  const analysis = new AnalysisPanel(page);
  const script = join(folder, 'lava-maze.game.js');

  await app.menu('game.new');
  await dialog.getByLabel('Name').fill('Lava maze');
  await app.answerSave(script);
  await dialog.getByRole('button', { name: 'Save the script…' }).click();
  await analysis.open();
  await expect(analysis.verdict).toContainText('The shortest win takes 6 moves.');

  writeFileSync(script, codeIn('own-game', 'diff').reduce(patched, readFileSync(script, 'utf8')));
  await editor.paint('Lava', [2, 1]);
  await expect(analysis.verdict).toContainText('The shortest win takes 10 moves.');
  await shoot(editor, 'guide-game');

  await analysis.button('Watch the win').click();
  await expect(new PlayScreen(page).result).toContainText('Solved');
});
