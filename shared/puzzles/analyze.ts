import { z } from 'zod';
import { validate } from '../json.ts';
import { msg } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import type { AnalysisOptions, Report } from './analysis.ts';
import type { Problem } from './contract.ts';
import { kindOf } from './registry.ts';

const optionsSchema = z.object({ seed: z.int(), effort: z.enum(['quick', 'full']), runs: z.int().min(1).optional() });

export function checkLevel(level: Level, context: PackContext): Problem[] {
  return kindOf(level).check(level, context);
}

/** The report for a level whose errors prevent play, or null if it has none. */
export function invalidReport(problems: readonly Problem[]): Report | null {
  const error = problems.find(({ severity }) => severity === 'error');
  return error ? { verdict: 'invalid', summary: error.message, difficulty: null, replay: null, problems: [] } : null;
}

/** For a kind that has no analysis. */
export const unanalysedReport: Report = {
  verdict: 'unknown',
  summary: msg('This kind of level has no analysis.'),
  difficulty: null,
  replay: null,
  problems: [],
};

/** Analyses a level on the calling thread. */
export function analyzeLevel(
  level: Level,
  { seed = level.seed, effort = 'full', runs }: Partial<AnalysisOptions>,
  context: PackContext,
): Report {
  const options = validate(optionsSchema, { seed, effort, runs });
  const invalid = invalidReport(checkLevel(level, context));
  if (invalid) return invalid;
  const { analysis } = kindOf(level);
  if (!analysis) return unanalysedReport;
  const parts = analysis.plan(level, options, context).map((job) => analysis.run(level, job, context));
  return analysis.report(level, parts, options, context);
}
