import { rowsOf } from '../../grid/grid.ts';
import { msg } from '../../messages.ts';
import { boardExportFields, boardSkin, defaultBoardSettings, MASK } from '../board/mask.ts';
import type { PlayableKind } from '../contract.ts';
import { minesAnalysis, type MinesReport } from './analysis.ts';
import { allMinesArt } from './art.ts';
import { checkMines } from './check.ts';
import { minesEditing, withDeal } from './editing.ts';
import { minesFieldReader } from './field-reader.ts';
import {
  legalMoves,
  outcomeOf,
  playMove,
  playsSlowly,
  startGame,
  type MinesEvent,
  type MinesMove,
  type MinesState,
} from './game.ts';
import { hintFor } from './hint.ts';
import { minesGeneration } from './generation/index.ts';
import { cellOf, isPainted, mineCountOf, minesFormat, startOf, type MinesLevel, type MinesSettings } from './level.ts';
import { minesListing } from './listing.ts';
import { mbfExporter, mbfImporter } from './mbf.ts';
import { minesScene } from './scene.ts';
import { minesTargeting } from './targeting.ts';
import { minesText } from './text.ts';
import { valueReader } from './values.ts';

export type { MinesEvent, MinesLevel, MinesMove, MinesReport, MinesSettings, MinesState };
export { minesCellAt } from './game.ts';

export const mines: PlayableKind<MinesSettings, MinesState, MinesMove, MinesEvent, MinesReport> = {
  ...minesFormat,
  label: msg('Minesweeper'),
  description: msg('Open every safe cell of any shape of board, guided by the numbers.'),
  editing: minesEditing,
  scene: minesScene,
  skinOf: boardSkin,
  concealsPieces: true,
  check: checkMines,
  canonicalSettings: (settings) =>
    settings.layout === 'painted' ? minesFormat.defaultSettings : { ...settings, ...defaultBoardSettings },
  rules: { start: startGame, play: playMove, playsSlowly, outcome: outcomeOf, moves: legalMoves, hint: hintFor },
  analysis: minesAnalysis,
  listing: minesListing,
  targeting: minesTargeting,
  generation: minesGeneration,
  text: minesText,
  comparing: { nameOf: (level, plane) => (plane === MASK || isPainted(level) ? undefined : null) },
  importers: [mbfImporter],
  exporters: [mbfExporter],
  fieldReader: minesFieldReader,
  exportFields,
  deals: { isRandom: (level) => !isPainted(level), dealt: withDeal },
  playArt: () => [...allMinesArt],
};

function exportFields(level: MinesLevel): Record<string, unknown> {
  const { layout, noGuess } = level.settings;
  const common = { layout, mineCount: mineCountOf(level) };
  if (!isPainted(level)) return { ...boardExportFields(level), rules: { ...common, noGuess } };
  const start = startOf(level);
  return {
    ...boardExportFields(level),
    values: rowsOf(level, valueReader(level)),
    rules: { ...common, start: start === null ? null : cellOf(level, start) },
  };
}
