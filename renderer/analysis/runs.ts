import { describeError } from '../../shared/errors.ts';
import type { Level } from '../../shared/pack/model.ts';
import { runAnalysis, type Executor } from '../../shared/puzzles/analysis-runner.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import type { ReportCache } from '../../shared/puzzles/report-cache.ts';
import { cellLane } from '../session/cell-lane.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import type { EditorTasks } from '../workers/editor-tasks.ts';
import type { Lane } from '../workers/pool.ts';
import { isAnswered, type Effort, type Entry, type Result, type Status } from './ledger.ts';
import { analysisOf, type AnalysisStore } from './store.ts';

interface Run {
  effort: Effort;
  controller: AbortController;
  finished: Promise<void>;
}

/** The analyses of the open pack's levels that are under way. Their progress and results go into the ledger. */
class Runs {
  private readonly store: AnalysisStore;
  private readonly lane: Lane<EditorTasks>;
  private readonly running = new Map<Entry, Run>();

  constructor(private readonly session: EditorSession) {
    this.store = analysisOf(session);
    this.lane = cellLane(session, { size: session.host.cores, graceMs: 250 });
  }

  /** The steps of an urgent executor go first. That is for what the designer is looking at. */
  executor({ urgent }: { urgent: boolean }): Executor {
    return { size: this.lane.size, perform: (step, signal) => this.lane.run('analyze', step, { signal, urgent }) };
  }

  cache({ urgent }: { urgent: boolean }): ReportCache {
    const { desktop } = this.session;
    return {
      digestOf: async (input, signal) => (await this.lane.run('digestInputs', [input], { signal, urgent }))[0],
      find: async (key) => (await desktop.findReports([[key]]))[0]?.report ?? null,
      keep: (key, report) => desktop.keepReport({ key, report }),
    };
  }

  /** Stores a result that was found elsewhere, unless an equal or better one is known. The caller updates the views. */
  accept(entry: Entry, result: Result): void {
    if (isAnswered(entry.status, result.effort)) return;
    // A quick pass that ended later would replace the better report.
    if (entry.status.running?.effort === 'quick') this.cancel(entry);
    entry.status = { running: entry.status.running, result, stale: false };
  }

  /** Whether an analysis of this effort would tell anything new. */
  isNeeded(level: Level, effort: Effort): boolean {
    return kindOf(level).analysis !== undefined && !isAnswered(this.store.statusOf(level), effort);
  }

  /**
   * Analyses a level, unless the answer is known or on its way. It never rejects: a failure goes into the level's
   * status. The level is not copied here, because a run is cancelled by any edit to its content. The quick pass after
   * each edit does not use the cache.
   */
  analyse(
    level: Level,
    effort: Effort,
    { urgent, skipsCache }: { urgent: boolean; skipsCache?: boolean },
  ): Promise<void> {
    if (!this.isNeeded(level, effort)) return Promise.resolve();
    const entry = this.store.ledger.entryOf(level);
    const underWay = this.running.get(entry);
    if (underWay && (effort === 'quick' || underWay.effort === 'full')) return underWay.finished;
    this.cancel(entry);

    const controller = new AbortController();
    const { signal } = controller;
    const update = (changes: Partial<Status>): void => {
      if (signal.aborted) return;
      entry.status = { ...entry.status, ...changes };
      if (urgent && !changes.running?.share) this.store.publish();
      else this.store.publishSoon();
    };
    update({ running: { effort }, failure: undefined });
    const onProgress = (done: number, total: number): void => update({ running: { effort, share: done / total } });
    const request = { level, context: entry.context, options: { effort } };
    const cache = skipsCache ? undefined : this.cache({ urgent });
    const finished = runAnalysis(request, this.executor({ urgent }), { signal, onProgress, cache })
      .then((report) => update({ result: { report, effort }, stale: false, running: undefined }))
      .catch((error: unknown) => update({ failure: describeError(error) }))
      .finally(() => {
        // After a failure, this also stops the other jobs.
        if (!signal.aborted) this.cancel(entry);
      });
    this.running.set(entry, { effort, controller, finished });
    return finished;
  }

  cancel(entry: Entry): void {
    const run = this.running.get(entry);
    if (!run) return;
    this.running.delete(entry);
    run.controller.abort();
    entry.status = { ...entry.status, running: undefined };
    this.store.publishSoon();
  }

  cancelAll(): void {
    for (const entry of this.running.keys()) this.cancel(entry);
  }
}

export const runsOf = perSession((session) => new Runs(session));
