import { msg } from '../../messages.ts';
import type { PlayableKind } from '../contract.ts';
import { exportedSolution, xiangqiAnalysis, type XiangqiReport } from './analysis.ts';
import { checkSetup } from './check.ts';
import { xiangqiEditing } from './editing.ts';
import { formatFen } from './fen.ts';
import { xiangqiFieldReader } from './field-reader.ts';
import { bookExporter } from './formats/book.ts';
import { dhtmlXqImporter } from './formats/dhtmlxq.ts';
import { fenExporter, fenImporter } from './formats/fen-file.ts';
import { pgnImporter } from './formats/pgn-read.ts';
import { pgnExporter } from './formats/pgn-write.ts';
import { xqfImporter } from './formats/xqf.ts';
import type { Ply, XiangqiState } from './game.ts';
import { xiangqiGeneration } from './generation/index.ts';
import { setupOf, xiangqiFormat, type XiangqiLevel, type XiangqiSettings } from './level.ts';
import { xiangqiListing } from './listing.ts';
import { localWriting } from './notation.ts';
import { PIECES, RED, roleOf, sideOf } from './pieces.ts';
import { checkPublishedLine, publishedLineOf } from './published.ts';
import { xiangqiRules } from './rules.ts';
import { pieceArt, styleOf, TURNED_PATCHES, xiangqiScene } from './scene.ts';
import { xiangqiTargeting } from './targeting.ts';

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
  localSettings: (settings) => ({ ...settings, ...localWriting() }),
  canonicalSettings: (settings) => ({
    ...settings,
    goalMoves: (settings.goal === 'mate' ? settings : xiangqiFormat.defaultSettings).goalMoves,
    pieceStyle: xiangqiFormat.defaultSettings.pieceStyle,
    characters: settings.notation === 'chinese' && settings.characters === 'simplified' ? 'simplified' : undefined,
  }),
  unplayedSettings: ['notation', 'characters', 'searchMoves'],
  scene: (level, _art, look) => xiangqiScene(level, look),
  check(level) {
    const errors = checkSetup(setupOf(level));
    return errors.length > 0 ? errors : checkPublishedLine(level);
  },
  rules: xiangqiRules,
  analysis: xiangqiAnalysis,
  listing: xiangqiListing,
  generation: xiangqiGeneration,
  comparing: {
    fixedBoard: true,
    // With the colours swapped, it is the same problem.
    nameOf: ({ settings }, _plane, piece) =>
      `${roleOf(piece)} ${(sideOf(piece) === RED) === (settings.sideToMove === 'red') ? 'moving' : 'waiting'}`,
  },
  targeting: xiangqiTargeting,
  importers: [fenImporter, pgnImporter, xqfImporter, dhtmlXqImporter],
  exporters: [fenExporter, pgnExporter, bookExporter],
  fieldReader: xiangqiFieldReader,
  exportFields(level) {
    const { sideToMove, goal, goalMoves, opponent, clockSeconds } = level.settings;
    const rules = { sideToMove, goal, goalMoves: goal === 'mate' ? goalMoves : null, opponent, clockSeconds };
    const found = exportedSolution(level);
    const solution = found && {
      mateIn: found.mateIn,
      shortest: found.shortest,
      keys: found.keys,
      line: found.line,
      tree: found.tree,
    };
    return { fen: formatFen(setupOf(level)), rules, solution, publishedLine: publishedLineOf(level.settings) };
  },
  playArt: ({ settings }) => [
    ...PIECES.map((piece) => pieceArt(piece, styleOf(settings))),
    ...TURNED_PATCHES.map(({ image }) => image),
  ],
};
