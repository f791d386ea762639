import { AnalysisPanel } from '../analysis.ts';
import { scene, shoot } from './scene.ts';

scene('a match-3 level with its analysis', async ({ openSample }) => {
  const editor = await openSample('match3-10');
  const analysis = new AnalysisPanel(editor.page);
  await analysis.open();
  await analysis.analyse();
  // Without the heat map, which would cover the board.
  await editor.app.menu('analysis.overlay');
  await shoot(editor, 'editor');
});
