import { scene, shoot } from './scene.ts';

scene('a terrain map', async ({ openSample }) => {
  await shoot(await openSample('terrain-02'), 'terrain');
});
