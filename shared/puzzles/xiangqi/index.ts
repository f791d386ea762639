import type { Kind } from '../contract.ts';
import { xiangqiAnalysis, type XiangqiReport } from './analysis.ts';
import { checkSetup } from './checks.ts';
import { xiangqiEditing } from './editing.ts';
import { formatFen } from './fen.ts';
import type { Ply, XiangqiState } from './game.ts';
import { setupOf, xiangqiFormat, type XiangqiSettings } from './level.ts';
import { PIECES } from './pieces.ts';
import { xiangqiRules } from './rules.ts';
import { pieceArt, xiangqiScene } from './scene.ts';

export type { XiangqiReport } from './analysis.ts';
export { formatFen, parseFen } from './fen.ts';
export type { XiangqiState } from './game.ts';
export { levelFromFen, type XiangqiSettings } from './level.ts';
export { perft } from './search/perft.ts';

export const xiangqi: Kind<XiangqiSettings, XiangqiState, string, Ply, XiangqiReport> = {
  ...xiangqiFormat,
  label: 'Xiangqi',
  description: 'Chinese chess: a whole game, an ending or a mate puzzle.',
  editing: xiangqiEditing,
  scene: (level, _art, look) => xiangqiScene(level, look),
  check: (level) => checkSetup(setupOf(level)),
  rules: xiangqiRules,
  analysis: xiangqiAnalysis,
  exportFields: (level) => ({ fen: formatFen(setupOf(level)) }),
  playArt: (level) => PIECES.map((piece) => pieceArt(piece, level.settings.pieceStyle)),
};
