import { scene, shoot } from './scene.ts';

scene('the world view', async ({ openSample }) => {
  const editor = await openSample('world-village');
  await editor.app.menu('world.show');
  await shoot(editor, 'world');
});
