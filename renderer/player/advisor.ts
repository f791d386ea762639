import type { Advisor } from '../play/game-controller.ts';
import { WorkerPool } from '../workers/pool.ts';
import type { Advice } from './advice.worker.ts';
import AdviceWorker from './advice.worker.ts?worker';

/** A search cannot be interrupted, so a cancelled question ends its worker at once. */
const options = { size: 1, idleMs: 60_000, graceMs: 0 };

/** The editor's pool, with a worker that is small enough to travel inside the page. */
export function createAdvisor(): Advisor {
  const pool = new WorkerPool<Advice>(() => new AdviceWorker(), options);
  return {
    hint: (position, signal) => pool.run((advice) => advice.hintFor(position), { signal }),
    reply: (position, signal) => pool.run((advice) => advice.replyFor(position), { signal }),
  };
}
