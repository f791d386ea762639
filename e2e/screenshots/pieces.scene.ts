import { scene, shoot } from './scene.ts';

scene('the dialog of match-3 pieces', async ({ openSample }) => {
  const editor = await openSample('match3-10');
  await editor.app.menu('match3.pieces');
  await editor.dialog.getByRole('navigation').getByRole('button', { name: 'Flyer' }).click();
  await shoot(editor, 'pieces');
});
