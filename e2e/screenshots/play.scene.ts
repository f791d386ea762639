import { scene, shoot } from './scene.ts';

scene('a match-3 level in play', async ({ openSample }) => {
  const editor = await openSample('match3-10');
  await editor.play();
  await shoot(editor, 'play');
});
