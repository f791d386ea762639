import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import { messageOf } from '../shared/errors.ts';
import type { PackContext } from '../shared/pack/context.ts';
import type { Level } from '../shared/pack/model.ts';
import type { AnalysisOptions, Report } from '../shared/puzzles/analysis.ts';
import { checkLevel, invalidReport, unanalysedReport } from '../shared/puzzles/analyze.ts';
import { kindOf } from '../shared/puzzles/registry.ts';
import type { JobMessage } from './worker.ts';

interface Thread {
  worker: Worker;
  /** The level that the worker holds, which need not be copied to it again. */
  level?: Level;
}

export interface AnalysisContext {
  context: PackContext;
  /** Called with the share of the level that each finished job stands for. */
  onProgress?: (share: number) => void;
}

/** Runs analysis jobs on worker threads, which start as they are needed. Close it when done. */
export class AnalysisPool {
  private readonly queue: PQueue;
  private readonly workers: Worker[] = [];
  private readonly idle: Thread[] = [];

  constructor(size = availableParallelism()) {
    this.queue = new PQueue({ concurrency: size });
  }

  async analyze(level: Level, options: AnalysisOptions, { context, onProgress }: AnalysisContext): Promise<Report> {
    const { analysis } = kindOf(level);
    const invalid = invalidReport(checkLevel(level, context));
    const jobs = invalid || !analysis ? [] : analysis.plan(level, options, context);
    if (jobs.length === 0) onProgress?.(1);
    const parts = await this.queue.addAll(
      jobs.map((job) => () => this.run(level, job, context).finally(() => onProgress?.(1 / jobs.length))),
    );
    return invalid ?? analysis?.report(level, parts, options, context) ?? unanalysedReport;
  }

  async close(): Promise<void> {
    this.queue.clear();
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private async run(level: Level, job: unknown, context: PackContext): Promise<unknown> {
    const thread = this.idle.pop() ?? this.startThread();
    thread.worker.postMessage({ level: thread.level === level ? undefined : level, job, context } satisfies JobMessage);
    try {
      const [part] = (await once(thread.worker, 'message')) as unknown[];
      this.idle.push({ worker: thread.worker, level });
      return part;
    } catch (error) {
      throw new Error(`level ${level.id}: the analysis failed: ${messageOf(error)}`, { cause: error });
    }
  }

  private startThread(): Thread {
    const worker = import.meta.url.endsWith('.ts')
      ? startFromSource()
      : new Worker(new URL('worker.cjs', import.meta.url));
    this.workers.push(worker);
    return { worker };
  }
}

/** A worker does not inherit its parent's TypeScript loader. */
function startFromSource(): Worker {
  const [loader, entry] = ['tsx/esm/api', './worker.ts'].map((path) => JSON.stringify(import.meta.resolve(path)));
  return new Worker(`import(${loader}).then((tsx) => (tsx.register(), import(${entry})))`, { eval: true });
}
