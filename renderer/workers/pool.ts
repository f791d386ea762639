import { wrap, type Remote } from 'comlink';

export interface PoolOptions {
  size: number;
  /** A worker with nothing to do is released after this long, and its memory with it. */
  idleMs: number;
  /** A cancelled task may run on for this long, which is cheaper than starting a new worker. */
  graceMs: number;
}

export interface TaskOptions {
  signal: AbortSignal;
  /** Goes ahead of tasks that are not. */
  urgent?: boolean;
}

interface Task<Api> extends TaskOptions {
  start(api: Remote<Api>): Promise<void>;
  fail(reason: unknown): void;
}

interface Member<Api> {
  worker: Worker;
  api: Remote<Api>;
  task: Task<Api> | null;
  /** Counts down to this worker's release. */
  timer?: ReturnType<typeof setTimeout>;
}

/** Runs tasks on workers that expose `Api` through comlink. Workers start on demand and are replaced when they fail. */
export class WorkerPool<Api> {
  private readonly members = new Set<Member<Api>>();
  private readonly queue = new Set<Task<Api>>();
  private paused = false;

  constructor(
    private readonly spawn: () => Worker,
    readonly options: PoolOptions,
  ) {}

  /** `call` runs when a worker is free, so its arguments are copied only then. Aborting rejects at once. */
  run<Result>(call: (api: Remote<Api>) => Result, options: TaskOptions): Promise<Awaited<Result>> {
    const { signal } = options;
    const cancel = (): void => this.cancel(task);
    let task: Task<Api>;
    return new Promise<Awaited<Result>>((resolve, fail) => {
      signal.throwIfAborted();
      task = { ...options, fail, start: async (api) => resolve(await call(api)) };
      signal.addEventListener('abort', cancel);
      this.queue.add(task);
      this.dispatch();
    }).finally(() => signal.removeEventListener('abort', cancel));
  }

  /** While paused, running tasks finish but none starts. */
  setPaused(paused: boolean): void {
    this.paused = paused;
    this.dispatch();
  }

  private dispatch(): void {
    while (!this.paused && this.queue.size > 0) {
      const member = [...this.members].find(({ task }) => !task) ?? this.addMember();
      if (!member) return;
      const waiting = [...this.queue];
      this.assign(member, waiting.find(({ urgent }) => urgent) ?? waiting[0]);
    }
  }

  private assign(member: Member<Api>, task: Task<Api>): void {
    this.queue.delete(task);
    clearTimeout(member.timer);
    member.task = task;
    void task
      .start(member.api)
      .catch((error: unknown) => task.fail(error))
      .then(() => {
        member.task = null;
        this.releaseAfter(member, this.options.idleMs);
        this.dispatch();
      });
  }

  private cancel(task: Task<Api>): void {
    task.fail(task.signal.reason);
    this.queue.delete(task);
    for (const member of this.members) if (member.task === task) this.releaseAfter(member, this.options.graceMs);
  }

  private addMember(): Member<Api> | undefined {
    if (this.members.size >= this.options.size) return undefined;
    const worker = this.spawn();
    const member: Member<Api> = { worker, api: wrap<Api>(worker), task: null };
    const onFailure = ({ message }: Event & { message?: string }): void => {
      member.task?.fail(new Error(message ?? 'A background worker stopped'));
      this.release(member);
    };
    worker.addEventListener('error', onFailure);
    worker.addEventListener('messageerror', onFailure);
    this.members.add(member);
    return member;
  }

  private releaseAfter(member: Member<Api>, delayMs: number): void {
    clearTimeout(member.timer);
    member.timer = setTimeout(() => this.release(member), delayMs);
  }

  private release(member: Member<Api>): void {
    clearTimeout(member.timer);
    member.worker.terminate();
    this.members.delete(member);
    this.dispatch();
  }
}
