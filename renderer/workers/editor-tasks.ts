import { scriptTasks } from '../../shared/formats/script-tasks.ts';
import type { Size } from '../../shared/grid/grid.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { assemblePack, levelText, type PackLocation } from '../../shared/pack/write.ts';
import { layoutOf, type Layout } from '../../shared/planning/layout.ts';
import { findNearDuplicates, type NearDuplicate } from '../../shared/planning/near-duplicates.ts';
import { pieceUses } from '../../shared/planning/table/pieces.ts';
import { readSheet } from '../../shared/planning/table/read-sheet.ts';
import { replyFor } from '../../shared/puzzles/advice.ts';
import { checkLevel } from '../../shared/puzzles/analyze.ts';
import { checkTileIds } from '../../shared/puzzles/terrain/check-tile-ids.ts';
import type { Problem } from '../../shared/puzzles/contract.ts';
import { findDeal } from '../../shared/puzzles/mines/editing.ts';
import { kindOf, kinds } from '../../shared/puzzles/registry.ts';
import { inputDigester, type AnalysisInput } from '../../shared/puzzles/report-cache.ts';
import type { Tasks } from '../../shared/tasks.ts';

/** All that the editor does off its own thread. */
export const editorTasks = {
  ...scriptTasks,
  check: ({
    levels,
    context,
    imageSizes,
  }: {
    levels: readonly Level[];
    context: PackContext;
    imageSizes: Map<string, Size>;
  }): Problem[][] =>
    levels.map((level) => [...checkLevel(level, context), ...checkTileIds(level, context, imageSizes)]),
  digestInputs: (inputs: readonly AnalysisInput[]): Promise<string[]> =>
    Promise.all(inputs.map(inputDigester(crypto.subtle))),
  findMinesDeal: findDeal,
  layoutsOf: ({ levels, context }: { levels: readonly Level[]; context: PackContext }): Layout[] =>
    levels.map((level) => layoutOf(level, context)),
  nearDuplicates: ({ layouts, least }: { layouts: readonly Layout[]; least: number }): NearDuplicate[] =>
    findNearDuplicates(layouts, least),
  pieceUses,
  readSheet,
  replyFor,
  serialize,
} satisfies Tasks;

export type EditorTasks = typeof editorTasks;

interface PackToWrite {
  fields: Omit<Pack, 'levels'>;
  /** A level that has not changed is given as the text that it had. */
  levels: (Level | string)[];
  location: PackLocation;
}

/** Also gives back the texts that it had to make. */
function serialize({ fields, levels, location }: PackToWrite): { bytes: Uint8Array; newTexts: (string | null)[] } {
  const texts = levels.map((level) => (typeof level === 'string' ? level : levelText(kindOf(level), level)));
  const newTexts = texts.map((text, index) => (typeof levels[index] === 'string' ? null : text));
  return { bytes: assemblePack(fields, texts, kinds, location), newTexts };
}
