import type { hintFor, replyFor } from '../../shared/puzzles/advice.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { Advisor } from './game-controller.ts';

export type AdviceTasks = { hintFor: typeof hintFor; replyFor: typeof replyFor };

export function advisorOn(workers: Pick<WorkerPool<AdviceTasks>, 'run'>): Advisor {
  return {
    hint: (position, signal) => workers.run('hintFor', position, { signal }),
    reply: (position, signal) => workers.run('replyFor', position, { signal }),
  };
}
