import type { PackContext } from '../pack/context.ts';
import type { Level, Pack } from '../pack/model.ts';
import { runAnalysisSync } from './analysis-runner.ts';
import type { AnalysisOptions, Report } from './analysis.ts';
import type { Problem } from './contract.ts';
import { kindOf } from './registry.ts';

export function checkLevel(level: Level, context: PackContext): Problem[] {
  return kindOf(level).check(level, context);
}

/** What `checkLevel` cannot see, such as a reference to an object in a level that is gone. */
export function checkInPack(level: Level, pack: Pack): Problem[] {
  return kindOf(level).checkInPack?.(level, pack) ?? [];
}

/** Analyses a level on the calling thread. */
export function analyzeLevel(level: Level, options: Partial<AnalysisOptions>, context: PackContext): Report {
  return runAnalysisSync({ level, options, context });
}
