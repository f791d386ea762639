import { z } from 'zod';
import type { Tileset } from '../autotile/tileset.ts';
import { validate } from '../json.ts';
import type { Level } from '../pack/model.ts';
import type { AnalysisOptions, Report } from './analysis.ts';
import type { Problem } from './contract.ts';
import { kindOf } from './registry.ts';

const optionsSchema = z.object({ seed: z.int(), effort: z.enum(['quick', 'full']), runs: z.int().min(1).optional() });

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
  { seed = level.seed, effort = 'full', runs }: Partial<AnalysisOptions> = {},
  tilesets?: readonly Tileset[],
): Report {
  const options = validate(optionsSchema, { seed, effort, runs });
  const invalid = invalidReport(checkLevel(level, tilesets));
  if (invalid) return invalid;
  const { analysis } = kindOf(level);
  const parts = analysis.plan(level, options).map((job) => analysis.run(level, job));
  return analysis.report(level, parts, options);
}
