import pMap from 'p-map';
import { ReportStore } from '../../electron/files/report-store.ts';
import { ThreadPool } from '../../electron/files/threads/pool.ts';
import { msg } from '../../shared/messages.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { runAnalyses } from '../../shared/puzzles/analysis-runner.ts';
import type { AnalysisOptions, Report } from '../../shared/puzzles/analysis.ts';
import { contextIn } from '../../shared/puzzles/linked-levels.ts';
import { usualKeys } from '../../shared/puzzles/report-cache.ts';
import { dataFolder } from '../data-folder.ts';
import { withProgress } from '../progress.ts';

interface Settings extends Partial<AnalysisOptions> {
  workers?: number;
  /** Whether the cache that the app uses too is read and written. */
  cache?: boolean;
}

/** The reports of these levels of a pack, in their order. */
export function analyseLevels(
  pack: Pack,
  levels: readonly Level[],
  { workers, cache = true, ...options }: Settings = {},
): Promise<Report[]> {
  const requests = levels.map((level) => ({ level, context: contextIn(pack, level), options }));
  const pool = new ThreadPool(workers);
  return withProgress(msg('Analysing'), (onProgress) =>
    runAnalyses(requests, pool.executor, { onProgress, cache: cache ? new ReportStore(dataFolder()) : undefined }),
  ).finally(() => pool.close());
}

/** The same from the cache alone, with null for a level that it has no report of. */
export function keptReports(pack: Pack, levels: readonly Level[]): Promise<(Report | null)[]> {
  const store = new ReportStore(dataFolder());
  const find = async (level: Level): Promise<Report | null> => {
    const digest = await store.digestOf({ level, context: contextIn(pack, level) });
    return (await store.findFirst(usualKeys(digest, level)))?.report ?? null;
  };
  return pMap(levels, find, { concurrency: 16 });
}
