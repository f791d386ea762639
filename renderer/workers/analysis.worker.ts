import { expose } from 'comlink';
import type { Tileset } from '../../shared/autotile/tileset.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { AnalysisOptions, Report } from '../../shared/puzzles/analysis.ts';
import { checkLevel, invalidReport } from '../../shared/puzzles/analyze.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';

const api = {
  /** The jobs to share out; or the report itself where there is nothing to share, so a huge map is copied only once. */
  begin(
    level: Level,
    options: AnalysisOptions,
    tilesets: readonly Tileset[],
  ): { report: Report } | { jobs: unknown[] } {
    const invalid = invalidReport(checkLevel(level, tilesets));
    if (invalid) return { report: invalid };
    const jobs = kindOf(level).analysis.plan(level, options);
    if (jobs.length > 1) return { jobs };
    const parts = jobs.map((job) => api.run(level, job));
    return { report: api.report(level, parts, options) };
  },
  run: (level: Level, job: unknown): unknown => kindOf(level).analysis.run(level, job),
  report: (level: Level, parts: unknown[], options: AnalysisOptions): Report =>
    kindOf(level).analysis.report(level, parts, options),
};

export type AnalysisWorker = typeof api;

expose(api);
