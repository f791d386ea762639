import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import PQueue from 'p-queue';
import { Tinypool } from 'tinypool';
import type { GenerationExecutor } from '../../../shared/planning/generate/steps.ts';
import { currentLanguage } from '../../../shared/messages.ts';
import type { Executor } from '../../../shared/puzzles/analysis-runner.ts';
import { valueOf, type Reply } from '../../../shared/reply.ts';
import type { TaskControl, TaskInput, TaskResult } from '../../../shared/tasks.ts';
import type { ThreadTasks } from './tasks.ts';
import type { ThreadCall } from './worker.ts';

export interface ThreadOptions extends TaskControl {
  /** For a task that must tidy up: aborting does not end its thread, but aborts the signal that the task was given. */
  stopsItself?: boolean;
}

/** An idle thread ends after this long, and frees its memory. */
const IDLE_MILLISECONDS = 3000;

// Each build puts worker.js beside the bundle that holds this module.
const workerFile = join(import.meta.dirname, import.meta.url.endsWith('.ts') ? 'worker-from-source.js' : 'worker.js');

/** Runs `threadTasks`. Threads start as they are needed, and an idle one does not keep the process alive. */
export class ThreadPool {
  private readonly threads: Tinypool;
  /** Tasks wait here, as tinypool starts no new thread for its own queue after it has ended a cancelled one. */
  private readonly queue: PQueue;
  private readonly running = new Set<(error: unknown) => void>();

  constructor(
    readonly size = availableParallelism(),
    idleMilliseconds = IDLE_MILLISECONDS,
  ) {
    this.queue = new PQueue({ concurrency: size });
    this.threads = new Tinypool({
      filename: workerFile,
      minThreads: 0,
      maxThreads: size,
      idleTimeout: idleMilliseconds,
    });
    // A thread that cannot start has no task yet to fail.
    this.threads.on('error', (error) => this.running.forEach((fail) => fail(error)));
  }

  get executor(): Executor {
    return { size: this.size, perform: (step, signal) => this.run('analyze', step, { signal }) };
  }

  get generationExecutor(): GenerationExecutor {
    return { size: this.size, perform: (step, signal) => this.run('generateStep', step, { signal }) };
  }

  /** An InputError arrives as one. Aborting rejects with the signal's reason. */
  async run<Name extends keyof ThreadTasks>(
    name: Name,
    input: TaskInput<ThreadTasks[Name]>,
    options: ThreadOptions = {},
  ): Promise<TaskResult<ThreadTasks[Name]>> {
    const call = { name, input, language: currentLanguage() };
    try {
      return valueOf(await this.queue.add(() => this.start(call, options))) as TaskResult<ThreadTasks[Name]>;
    } catch (error) {
      options.signal?.throwIfAborted();
      throw error;
    }
  }

  close(): Promise<void> {
    this.queue.clear();
    return this.threads.destroy();
  }

  private async start(call: ThreadCall, { signal, onProgress, stopsItself }: ThreadOptions): Promise<Reply> {
    signal?.throwIfAborted();
    if (!onProgress && !stopsItself) return this.post(call, signal);

    const { port1: ours, port2: port } = new MessageChannel();
    const report = ([done, total]: [number, number]): void => onProgress?.(done, total);
    const askToStop = (): void => ours.postMessage('stop');
    ours.on('message', report);
    signal?.addEventListener('abort', askToStop);
    try {
      return await this.post({ ...call, port }, stopsItself ? undefined : signal);
    } finally {
      signal?.removeEventListener('abort', askToStop);
      ours.close();
    }
  }

  private post(call: ThreadCall, signal?: AbortSignal): Promise<Reply> {
    return new Promise((resolve, fail) => {
      this.running.add(fail);
      // A signal of its own, as many tasks may share the caller's, and Node warns of a leak at ten listeners.
      const options = { signal: signal && AbortSignal.any([signal]), transferList: call.port && [call.port] };
      this.threads
        .run(call, options)
        .then(resolve, fail)
        .finally(() => this.running.delete(fail));
    });
  }
}
