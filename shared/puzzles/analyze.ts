import type { Tileset } from '../autotile/tileset.ts';
import type { Level } from '../pack/model.ts';
import type { AnalysisOptions, Report } from './analysis.ts';
import type { Problem } from './contract.ts';
import { kindOf } from './registry.ts';

export function checkLevel(level: Level, tilesets: readonly Tileset[] = []): Problem[] {
  return kindOf(level).check(level, tilesets);
}

/** The report for a level whose errors prevent play, or null if it has none. */
export function invalidReport(problems: readonly Problem[]): Report | null {
  const error = problems.find(({ severity }) => severity === 'error');
  return error ? { verdict: 'invalid', summary: error.message, difficulty: null, replay: null, problems: [] } : null;
}

/** Analyses a level on the calling thread. */
export function analyzeLevel(
  level: Level,
  options: Partial<AnalysisOptions> = {},
  tilesets?: readonly Tileset[],
): Report {
  const invalid = invalidReport(checkLevel(level, tilesets));
  if (invalid) return invalid;
  const { analysis } = kindOf(level);
  const settled: AnalysisOptions = { seed: level.seed, effort: 'full', ...options };
  const parts = analysis.plan(level, settled).map((job) => analysis.run(level, job));
  return analysis.report(level, parts, settled);
}
