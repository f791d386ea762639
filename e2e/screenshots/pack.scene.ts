import { expect } from '../app.ts';
import { scene, shoot } from './scene.ts';

scene('the analysed sample pack', async ({ openSample }) => {
  scene.slow();
  const editor = await openSample('match3-10');
  const progress = editor.page.getByRole('progressbar');
  await editor.app.menu('analysis.pack');
  await expect(progress.first()).toBeVisible();
  await expect(progress).toHaveCount(0, { timeout: 0 });
  await shoot(editor, 'pack');
});
