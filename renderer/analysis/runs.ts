import { messageOf } from '../../shared/errors.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { Report } from '../../shared/puzzles/analysis.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import type { AnalysisWorker } from '../workers/analysis.worker.ts';
import { WorkerPool, type TaskOptions } from '../workers/pool.ts';
import { isAnswered, type Effort, type Entry, type Status } from './ledger.ts';
import { analysisOf } from './store.ts';

interface Run {
  effort: Effort;
  controller: AbortController;
  finished: Promise<void>;
}

export const poolOf = perSession(
  () =>
    new WorkerPool<AnalysisWorker>(
      () => new Worker(new URL('../workers/analysis.worker.ts', import.meta.url), { type: 'module' }),
      { size: navigator.hardwareConcurrency, idleMs: 8000, graceMs: 250 },
    ),
);

const runsOf = perSession(() => new Map<Entry, Run>());

/**
 * Analyses a level of the open pack, unless the answer is known or on its way. It never rejects: a failure goes into
 * the level's status. The level is not copied here, because a run is cancelled by any edit to its content.
 */
export function analyse(
  session: EditorSession,
  level: Level,
  effort: Effort,
  { urgent }: Pick<TaskOptions, 'urgent'>,
): Promise<void> {
  const entry = analysisOf(session).ledger.entryOf(level);
  const underWay = runsOf(session).get(entry);
  if (isAnswered(entry.status, effort)) return Promise.resolve();
  if (underWay && (effort === 'quick' || underWay.effort === 'full')) return underWay.finished;
  cancelRun(session, entry);

  const controller = new AbortController();
  const { signal } = controller;
  const update = (changes: Partial<Status>): void => {
    if (signal.aborted) return;
    entry.status = { ...entry.status, ...changes };
    if (urgent && !changes.running?.share) analysisOf(session).publish();
    else analysisOf(session).publishSoon();
  };
  update({ running: { effort, share: 0 }, failure: undefined });
  const finished = runJobs(session, level, effort, { signal, urgent }, (share) =>
    update({ running: { effort, share } }),
  )
    .then((report) => update({ result: { report, effort }, stale: false, running: undefined }))
    .catch((error: unknown) => update({ failure: messageOf(error) }))
    .finally(() => {
      // After a failure, this also drops the jobs that are still waiting.
      if (!signal.aborted) cancelRun(session, entry);
    });
  runsOf(session).set(entry, { effort, controller, finished });
  return finished;
}

export function cancelRun(session: EditorSession, entry: Entry): void {
  const run = runsOf(session).get(entry);
  if (!run) return;
  runsOf(session).delete(entry);
  run.controller.abort();
  entry.status = { ...entry.status, running: undefined };
  analysisOf(session).publishSoon();
}

async function runJobs(
  session: EditorSession,
  level: Level,
  effort: Effort,
  task: TaskOptions,
  onProgress: (share: number) => void,
): Promise<Report> {
  const { context } = session;
  const options = { seed: level.seed, effort };
  const begun = await poolOf(session).run((worker) => worker.begin(level, options, context), task);
  if ('report' in begun) return begun.report;
  let done = 0;
  const parts = await Promise.all(
    begun.jobs.map(async (job) => {
      const part = await poolOf(session).run((worker) => worker.run(level, job, context), task);
      onProgress(++done / begun.jobs.length);
      return part;
    }),
  );
  return poolOf(session).run((worker) => worker.report(level, parts, options, context), task);
}
