import { requireCellCount, requireLevelCount } from '../../limits.ts';
import { sumOf } from '../../sum.ts';
import { contextOf } from '../context.ts';
import { cellCount } from '../level.ts';
import { withoutRepeatedIds } from '../repeated-ids.ts';
import { mergeArt, withAddedArtApart, withNeededArt, type Report } from './art.ts';
import { clashOverName } from './clashes.ts';
import { mergeLevels } from './levels.ts';
import type { MergedPack, MergeKind, Sides } from './model.ts';
import { mergePlaytests } from './playtests.ts';
import { ValueMerger } from './values.ts';

/** Merges two versions of a pack. The result opens, and holds both versions of whatever clashes. */
export function mergePacks(given: Sides, kinds: readonly MergeKind[]): MergedPack {
  const report: Report = { notes: [], clashes: [] };
  const sides = { ...given, theirs: withAddedArtApart(given, kinds, report) };
  const { base, ours, theirs } = sides;

  const merger = new ValueMerger();
  const name = merger.merge({ base: base?.name, ours: ours.name, theirs: theirs.name }) ?? ours.name;
  if (merger.clashes.length > 0) report.clashes.push(clashOverName(ours.name, theirs.name));

  const art = mergeArt(sides, kinds, report);
  const levels = mergeLevels(sides, kinds, contextOf(art), report);
  requireLevelCount(levels.length);
  requireCellCount(sumOf(levels, cellCount));
  const { pack, notes } = withoutRepeatedIds({ name, ...withNeededArt({ ...art, levels }, sides, kinds, report) });
  const { clashes } = report;
  return {
    pack: { ...pack, ...mergePlaytests(sides) },
    notes: [...report.notes, ...notes, ...clashes.map(({ note }) => note)],
    clashes,
  };
}
