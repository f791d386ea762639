import PQueue from 'p-queue';
import { InputError } from '../../shared/errors.ts';
import { memoize } from '../../shared/memoize.ts';
import { msg } from '../../shared/messages.ts';
import { CellSnapshot } from '../../shared/pack/cell-snapshot.ts';
import { replyOf, valueOf, type Reply } from '../../shared/reply.ts';
import type { TaskInput, TaskResult, Tasks } from '../../shared/tasks.ts';
import { inSlices } from '../state/slices.ts';
import { hasLongParts, PartSender } from './kept-parts.ts';
import { areWorthMoving, arraysIn, buffersToMove, withOwnArrays } from './moved-cells.ts';
import { joiningPieces, postingAhead, type Posted } from './pieces.ts';
import type { WorkerCall } from './serve.ts';

export interface RunOptions {
  /** Aborting rejects at once, with the signal's reason. A busy worker cannot be interrupted, so it is ended. */
  signal?: AbortSignal;
  /** The cells are to be read from this, and not as they are when the task starts. */
  snapshot?: CellSnapshot;
}

export interface LaneOptions {
  /** How many of its tasks run at once. */
  size: number;
  /** A cancelled task may run on for this long, which is cheaper than starting a new worker. */
  graceMs: number;
}

/**
 * A queue for one sort of work, so that it holds up no other. A task's input is copied when the task starts, not when
 * it is queued.
 */
export interface Lane<Served extends Tasks> {
  size: number;
  /** An urgent task goes ahead of those that are not. */
  run<Name extends keyof Served & string>(
    name: Name,
    input: TaskInput<Served[Name]>,
    options?: Pick<RunOptions, 'signal'> & { urgent?: boolean },
  ): Promise<TaskResult<Served[Name]>>;
  /** While paused, running tasks finish but none starts. */
  setPaused(paused: boolean): void;
}

/** Starts a task somewhere else than on a worker, or gives undefined to leave it to one. */
export type Diversion = (call: WorkerCall) => { result: Promise<unknown>; stop: () => void } | undefined;

/** An idle worker is ended after this long, and its memory freed. */
const IDLE_MS = 8000;
/** The last worker stays longer, so that the next edit need not wait for one to start. */
const LAST_IDLE_MS = 60_000;

/** A smaller array is quicker to copy again than to move. */
const MOVED_COPY_BYTES = 8192;

const senderTo = memoize<Worker, PartSender>(() => new PartSender());

/** Runs tasks on workers that call `serveTasks`. Workers start on demand, and each takes one task at a time. */
export class WorkerPool<Served extends Tasks> {
  /** With the timers that end them. The one that worked last is used first. */
  private readonly idle = new Map<Worker, ReturnType<typeof setTimeout>>();

  constructor(
    private readonly createWorker: () => Worker,
    private readonly divert?: Diversion,
  ) {}

  /** For what the user is waiting for. It never queues, so later edits cannot change the input. */
  run<Name extends keyof Served & string>(
    name: Name,
    input: TaskInput<Served[Name]>,
    { signal, snapshot }: RunOptions = {},
  ): Promise<TaskResult<Served[Name]>> {
    return resultOf(this.perform({ name, input }, 0, signal, snapshot), signal);
  }

  lane({ size, graceMs }: LaneOptions): Lane<Served> {
    const queue = new PQueue({ concurrency: size });
    return {
      size,
      run: (name, input, { signal, urgent } = {}) =>
        resultOf(
          queue.add(() => this.perform({ name, input }, graceMs, signal), { priority: urgent ? 1 : 0 }),
          signal,
        ),
      setPaused: (paused) => void (paused ? queue.pause() : queue.start()),
    };
  }

  /** Settles when the worker is free again, or has been ended. */
  private async perform(
    call: WorkerCall,
    graceMs: number,
    signal?: AbortSignal,
    snapshot?: CellSnapshot,
  ): Promise<Reply> {
    signal?.throwIfAborted();
    const diverted = this.divert?.(call);
    if (diverted) return awaitDiverted(diverted, graceMs, signal);

    // Long lists are sent over several tasks of the window, so the cells must be copied first.
    const isInPieces = hasLongParts(call.input);
    const arrays = arraysIn(call.input);
    const isEdited = snapshot !== undefined && [...arrays].some((cells) => !snapshot.isCurrent(cells));
    const isMoved = isEdited || isInPieces || areWorthMoving(arrays);
    const copy = (cells: CellSnapshot): Promise<unknown> =>
      inSlices(withOwnArrays(call.input, cells), () => signal?.throwIfAborted());

    const input = isMoved ? await (snapshot ? copy(snapshot) : CellSnapshot.during(copy)) : call.input;
    signal?.throwIfAborted();
    const worker = this.takeWorker();
    const settled = new AbortController();
    try {
      const reply = await new Promise<Reply>((resolve, reject) => {
        const stop = (): void => reject(new InputError(msg('A background worker stopped')));
        const listening = { signal: settled.signal };
        worker.addEventListener('message', joiningPieces(resolve), listening);
        worker.addEventListener('messageerror', stop, listening);
        worker.addEventListener('error', stop, listening);
        stopAfterGrace(stop, graceMs, signal, settled.signal);
        const post = (last: Posted<WorkerCall>): void =>
          worker.postMessage(last, isMoved ? buffersToMove(input, MOVED_COPY_BYTES) : []);
        if (!isInPieces) return post({ message: { ...call, input }, lists: [] });
        const message = { ...call, input: senderTo(worker).shorten(input) };
        inSlices(postingAhead(message, (piece) => worker.postMessage(piece)))
          .then(post)
          .catch(reject);
      });
      this.keep(worker);
      return reply;
    } catch (error) {
      worker.terminate();
      throw error;
    } finally {
      settled.abort();
    }
  }

  private takeWorker(): Worker {
    const worker = [...this.idle.keys()].at(-1) ?? this.createWorker();
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
    return worker;
  }

  private keep(worker: Worker): void {
    const end = (): void => {
      this.idle.delete(worker);
      worker.terminate();
    };
    this.idle.set(worker, setTimeout(end, this.idle.size === 0 ? LAST_IDLE_MS : IDLE_MS));
  }
}

/** Calls `stop` when `graceMs` have passed since `cancelled` aborted, unless `settled` aborts first. */
function stopAfterGrace(
  stop: () => void,
  graceMs: number,
  cancelled: AbortSignal | undefined,
  settled: AbortSignal,
): void {
  const startTimer = (): void => {
    const timer = setTimeout(stop, graceMs);
    settled.addEventListener('abort', () => clearTimeout(timer));
  };
  cancelled?.addEventListener('abort', startTimer, { signal: settled });
}

async function awaitDiverted(
  { result, stop }: NonNullable<ReturnType<Diversion>>,
  graceMs: number,
  signal?: AbortSignal,
): Promise<Reply> {
  const settled = new AbortController();
  stopAfterGrace(stop, graceMs, signal, settled.signal);
  const reply = await replyOf(() => result);
  settled.abort();
  return reply;
}

async function resultOf<Result>(reply: Promise<Reply>, signal?: AbortSignal): Promise<Result> {
  const settled = new AbortController();
  const aborted = new Promise<null>((resolve) => {
    if (signal?.aborted) resolve(null);
    signal?.addEventListener('abort', () => resolve(null), { signal: settled.signal });
  });
  const answer = await Promise.race([reply, aborted]).finally(() => settled.abort());
  signal?.throwIfAborted();
  return valueOf(answer as Reply<Result>);
}
