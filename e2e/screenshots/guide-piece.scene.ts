import { AnalysisPanel } from '../analysis.ts';
import { expect } from '../app.ts';
import { PiecesDialog } from '../pieces-dialog.ts';
import { PlayScreen } from '../play.ts';
import { scene, shoot } from './scene.ts';

scene('docs/guides/own-piece.md', async ({ open }) => {
  const editor = await open();
  const { page } = editor;
  const pieces = new PiecesDialog(editor);
  await editor.newLevel('Match-3', { name: 'Treasure' });

  await pieces.open();
  await pieces.add('New collectable');
  await pieces.fill('Name', 'Coin');
  await pieces.add('New piece');
  await pieces.fill('Name', 'Egg');
  await pieces.fill('Hits', '2');
  await pieces.tab('Triggers');
  await pieces.choose('Add trigger', 'When it is destroyed');
  await pieces.choose('Add effect', 'Give');
  await pieces.fill('How many', '3');
  await pieces.tab('Pictures');
  const eggs = page.getByRole('dialog', { name: 'Choose a picture' }).getByRole('button', { name: /egg/i });
  await pieces.press('Picture: 2 hits left');
  await eggs.last().click();
  await pieces.press('Picture: 1 hit left');
  await eggs.first().click();
  await pieces.tab('Triggers');
  await shoot(editor, 'guide-piece-dialog');
  await pieces.press('Save');

  await editor.paint('Egg', [2, 6], [4, 6], [6, 6], [4, 3]);
  await shoot(editor, 'guide-piece-level');
  await page.getByRole('button', { name: 'Make it a goal' }).click();
  await editor.setField('Coin needed', 12);
  const analysis = new AnalysisPanel(page);
  await analysis.open();
  await expect(analysis.verdict).toContainText('Bot win rate');
  await editor.play();
  await expect(new PlayScreen(page).counter('Coin')).toHaveText('12');
});
