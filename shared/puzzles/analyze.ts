import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import { runAnalysisSync } from './analysis-runner.ts';
import type { AnalysisOptions, Report } from './analysis.ts';
import type { Problem } from './contract.ts';
import { kindOf } from './registry.ts';

export function checkLevel(level: Level, context: PackContext): Problem[] {
  return kindOf(level).check(level, context);
}

/** Analyses a level on the calling thread. */
export function analyzeLevel(level: Level, options: Partial<AnalysisOptions>, context: PackContext): Report {
  return runAnalysisSync({ level, options, context });
}
