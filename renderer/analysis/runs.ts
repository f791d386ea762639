import { messageOf } from '../../shared/errors.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { Report } from '../../shared/puzzles/analysis.ts';
import { useDocument } from '../state/document.ts';
import type { AnalysisWorker } from '../workers/analysis.worker.ts';
import { WorkerPool, type TaskOptions } from '../workers/pool.ts';
import { isAnswered, type Effort, type Entry, type Status } from './ledger.ts';
import { ledger, publish, publishSoon } from './store.ts';

interface Run {
  effort: Effort;
  controller: AbortController;
  finished: Promise<void>;
}

export const pool = new WorkerPool<AnalysisWorker>(
  () => new Worker(new URL('../workers/analysis.worker.ts', import.meta.url), { type: 'module' }),
  { size: navigator.hardwareConcurrency, idleMs: 8000, graceMs: 250 },
);

const runs = new Map<Entry, Run>();

/**
 * Analyses a level of the open pack, unless the answer is known or on its way. It never rejects: a failure goes into
 * the level's status. The level is not copied here, because a run is cancelled by any edit to its content.
 */
export function analyse(level: Level, effort: Effort, { urgent }: Pick<TaskOptions, 'urgent'>): Promise<void> {
  const entry = ledger.entryOf(level);
  const underWay = runs.get(entry);
  if (isAnswered(entry.status, effort)) return Promise.resolve();
  if (underWay && (effort === 'quick' || underWay.effort === 'full')) return underWay.finished;
  cancelRun(entry);

  const controller = new AbortController();
  const { signal } = controller;
  const update = (changes: Partial<Status>): void => {
    if (signal.aborted) return;
    entry.status = { ...entry.status, ...changes };
    if (urgent && !changes.running?.share) publish();
    else publishSoon();
  };
  update({ running: { effort, share: 0 }, failure: undefined });
  const finished = runJobs(level, effort, { signal, urgent }, (share) => update({ running: { effort, share } }))
    .then((report) => update({ result: { report, effort }, stale: false, running: undefined }))
    .catch((error: unknown) => update({ failure: messageOf(error) }))
    .finally(() => {
      // After a failure, this also drops the jobs that are still waiting.
      if (!signal.aborted) cancelRun(entry);
    });
  runs.set(entry, { effort, controller, finished });
  return finished;
}

export function cancelRun(entry: Entry): void {
  const run = runs.get(entry);
  if (!run) return;
  runs.delete(entry);
  run.controller.abort();
  entry.status = { ...entry.status, running: undefined };
  publishSoon();
}

async function runJobs(
  level: Level,
  effort: Effort,
  task: TaskOptions,
  onProgress: (share: number) => void,
): Promise<Report> {
  const options = { seed: level.seed, effort };
  const begun = await pool.run((worker) => worker.begin(level, options, useDocument.getState().pack.tilesets), task);
  if ('report' in begun) return begun.report;
  let done = 0;
  const parts = await Promise.all(
    begun.jobs.map(async (job) => {
      const part = await pool.run((worker) => worker.run(level, job), task);
      onProgress(++done / begun.jobs.length);
      return part;
    }),
  );
  return pool.run((worker) => worker.report(level, parts, options), task);
}
