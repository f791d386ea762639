import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import type { Tileset } from '../shared/autotile/tileset.ts';
import { messageOf } from '../shared/errors.ts';
import type { Level } from '../shared/pack/model.ts';
import type { AnalysisOptions, Report } from '../shared/puzzles/analysis.ts';
import { checkLevel, invalidReport } from '../shared/puzzles/analyze.ts';
import { kindOf } from '../shared/puzzles/registry.ts';
import type { JobMessage } from './worker.ts';

interface Thread {
  worker: Worker;
  /** The level that the worker holds, which need not be copied to it again. */
  level?: Level;
}

export interface AnalysisContext {
  tilesets?: readonly Tileset[];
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

  async analyze(
    level: Level,
    options: AnalysisOptions,
    { tilesets, onProgress }: AnalysisContext = {},
  ): Promise<Report> {
    const { analysis } = kindOf(level);
    const invalid = invalidReport(checkLevel(level, tilesets));
    const jobs = invalid ? [] : analysis.plan(level, options);
    if (jobs.length === 0) onProgress?.(1);
    const parts = await this.queue.addAll(
      jobs.map((job) => () => this.run(level, job).finally(() => onProgress?.(1 / jobs.length))),
    );
    return invalid ?? analysis.report(level, parts, options);
  }

  async close(): Promise<void> {
    this.queue.clear();
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private async run(level: Level, job: unknown): Promise<unknown> {
    const thread = this.idle.pop() ?? this.startThread();
    thread.worker.postMessage({ level: thread.level === level ? undefined : level, job } satisfies JobMessage);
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
