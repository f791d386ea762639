import type { PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import { invalidReport } from '../../puzzles/analysis-steps.ts';
import type { Report } from '../../puzzles/analysis.ts';

export interface Breakage {
  report: Report;
  /** The level had no error before the edit. */
  isNew: boolean;
}

interface BreakageRequest {
  edits: readonly { before: Level; after: Level }[];
  context: PackContext;
}

/** For each edited level, why it is invalid now, or null if it is not. */
export function findBreakage({ edits, context }: BreakageRequest): (Breakage | null)[] {
  return edits.map(({ before, after }) => {
    const report = invalidReport(after, context);
    return report && { report, isNew: invalidReport(before, context) === null };
  });
}
