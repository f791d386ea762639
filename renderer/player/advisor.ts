import { advisorOn, type AdviceTasks } from '../play/advisor.ts';
import type { Advisor } from '../play/game-controller.ts';
import { WorkerPool } from '../workers/pool.ts';
import AdviceWorker from './advice.worker.ts?worker';

/** The editor's pool, with a worker that is small enough to embed in the page. */
export function createAdvisor(): Advisor {
  return advisorOn(new WorkerPool<AdviceTasks>(() => new AdviceWorker()));
}
