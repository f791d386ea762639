import { expose } from 'comlink';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { AnalysisOptions, Report } from '../../shared/puzzles/analysis.ts';
import { checkLevel, invalidReport, unanalysedReport } from '../../shared/puzzles/analyze.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';

const api = {
  /** The jobs to share out; or the report itself where there is nothing to share, so a huge map is copied only once. */
  begin(level: Level, options: AnalysisOptions, context: PackContext): { report: Report } | { jobs: unknown[] } {
    const invalid = invalidReport(checkLevel(level, context));
    if (invalid) return { report: invalid };
    const jobs = kindOf(level).analysis?.plan(level, options, context) ?? [];
    if (jobs.length > 1) return { jobs };
    const parts = jobs.map((job) => api.run(level, job, context));
    return { report: api.report(level, parts, options, context) };
  },
  run: (level: Level, job: unknown, context: PackContext): unknown => kindOf(level).analysis?.run(level, job, context),
  report: (level: Level, parts: unknown[], options: AnalysisOptions, context: PackContext): Report =>
    kindOf(level).analysis?.report(level, parts, options, context) ?? unanalysedReport,
};

export type AnalysisWorker = typeof api;

expose(api);
