import { msg } from '../../messages.ts';
import type { PlayableKind } from '../contract.ts';
import { xiangqiAnalysis, type XiangqiReport } from './analysis.ts';
import { checkSetup } from './check.ts';
import { xiangqiEditing } from './editing.ts';
import { fenExporter, fenImporter } from './fen-file.ts';
import { formatFen } from './fen.ts';
import { xiangqiFieldReader } from './field-reader.ts';
import type { Ply, XiangqiState } from './game.ts';
import { setupOf, xiangqiFormat, type XiangqiLevel, type XiangqiSettings } from './level.ts';
import { PIECES } from './pieces.ts';
import { xiangqiRules } from './rules.ts';
import { pieceArt, xiangqiScene } from './scene.ts';

export { formatFen } from './fen.ts';
export { xiangqiCellAt } from './game.ts';
export { levelFromFen } from './level.ts';
export type { Ply as XiangqiEvent, XiangqiLevel, XiangqiReport, XiangqiSettings, XiangqiState };

/** `start`, or a move in ICCS such as `h2e2`. */
export type XiangqiMove = string;

export const xiangqi: PlayableKind<XiangqiSettings, XiangqiState, XiangqiMove, Ply, XiangqiReport> = {
  ...xiangqiFormat,
  label: msg('Xiangqi'),
  description: msg('Chinese chess: a whole game, an ending or a mate puzzle.'),
  editing: xiangqiEditing,
  scene: (level, _art, look) => xiangqiScene(level, look),
  check: (level) => checkSetup(setupOf(level)),
  rules: xiangqiRules,
  analysis: xiangqiAnalysis,
  importers: [fenImporter],
  exporters: [fenExporter],
  fieldReader: xiangqiFieldReader,
  exportFields(level) {
    const { sideToMove, goal, goalMoves, opponent, clockSeconds } = level.settings;
    const rules = { sideToMove, goal, goalMoves: goal === 'mate' ? goalMoves : null, opponent, clockSeconds };
    return { fen: formatFen(setupOf(level)), rules };
  },
  playArt: (level) => PIECES.map((piece) => pieceArt(piece, level.settings.pieceStyle)),
};
