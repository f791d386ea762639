import { guessSheet } from '../../shared/autotile/layouts/guess.ts';
import type { Sheet } from '../../shared/autotile/sheet.ts';
import type { Bitmap } from '../../shared/draw/scene.ts';
import { scriptTasks } from '../../shared/formats/script-tasks.ts';
import type { Size } from '../../shared/grid/grid.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import { levelDifferences } from '../../shared/pack/merge/differences.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import type { Band, RowFormat } from '../../shared/pack/rows.ts';
import { bandText, joinBytes, levelHead, levelText, packHead, type PackLocation } from '../../shared/pack/write.ts';
import { layoutOf, type Layout } from '../../shared/planning/layout.ts';
import { findNearDuplicates, type NearDuplicate } from '../../shared/planning/near-duplicates.ts';
import { fitGames } from '../../shared/planning/players/fit.ts';
import { readPlayersFile } from '../../shared/planning/players/read-results.ts';
import { findBreakage } from '../../shared/planning/table/breakage.ts';
import { pieceUses } from '../../shared/planning/table/pieces.ts';
import { readLevelsCsv } from '../../shared/planning/table/read-csv.ts';
import { replyFor } from '../../shared/puzzles/advice.ts';
import { checkLevel } from '../../shared/puzzles/analyze.ts';
import { checkTileIds } from '../../shared/puzzles/terrain/check-tile-ids.ts';
import type { Problem } from '../../shared/puzzles/contract.ts';
import { findDeal } from '../../shared/puzzles/mines/editing.ts';
import { kindOf, kinds } from '../../shared/puzzles/registry.ts';
import { inputDigester, type AnalysisInput } from '../../shared/puzzles/report-cache.ts';
import type { Tasks } from '../../shared/tasks.ts';
import { encodeText } from '../../shared/text.ts';
import { clipFromText } from './clip-edits.ts';
import { importTasks } from './import-tasks.ts';
import { editLevel, levelQueries } from './level-tasks.ts';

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
  findBreakage,
  pieceUses,
  readLevelsCsv,
  fitGames,
  readPlayersFile,
  replyFor,
  ...levelQueries,
  ...importTasks,
  levelDifferences: ({ levels: [a, b] }: { levels: readonly Level[] }) => levelDifferences(kindOf(a), a, b),
  clipFromText,
  guessSheet: ({ chosen, bitmap }: { chosen: Pick<Sheet, 'id' | 'name' | 'image'>; bitmap: Bitmap }): Sheet =>
    guessSheet(chosen, bitmap),
  editLevel,
  writeHead,
  writeLevels,
  writeLevelHead: (level: Level): Uint8Array => encodeText(levelHead(kindOf(level), level)),
  writeBand: ({ format, band }: { format: RowFormat; band: Band }): Uint8Array => encodeText(bandText(format, band)),
} satisfies Tasks;

export type EditorTasks = typeof editorTasks;

function writeHead({ fields, location }: { fields: Omit<Pack, 'levels'>; location: PackLocation }): Uint8Array {
  return encodeText(packHead(fields, kinds, location));
}

/** They share one buffer, as thousands of buffers make the window's garbage collector pause. */
function writeLevels(levels: readonly Level[]): Uint8Array[] {
  const parts = levels.map((level) => encodeText(levelText(kindOf(level), level)));
  const joined = joinBytes(parts);
  let end = 0;
  return parts.map(({ length }) => joined.subarray(end, (end += length)));
}
