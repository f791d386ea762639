import { InputError } from '../../shared/errors.ts';
import { msg } from '../../shared/messages.ts';
import type { hintFor, replyFor, stepGame } from '../../shared/puzzles/advice.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { Advisor } from './game-controller.ts';

export type AdviceTasks = { hintFor: typeof hintFor; replyFor: typeof replyFor; stepGame: typeof stepGame };

/** A script's own limit comes first. This one is for a browser, which cannot stop a script in the middle of a step. */
const STEP_SECONDS = 20;

export function advisorOn(workers: Pick<WorkerPool<AdviceTasks>, 'run'>): Advisor {
  return {
    hint: (position, signal) => workers.run('hintFor', position, { signal }),
    reply: (position, signal) => workers.run('replyFor', position, { signal }),
    async step(step, cancelled) {
      if (!kindOf(step.level).rules?.runsScript) return workers.run('stepGame', step, { signal: cancelled });
      const signal = AbortSignal.timeout(STEP_SECONDS * 1000);
      return workers.run('stepGame', step, { signal }).catch((error: unknown) => {
        if (!signal.aborted) throw error;
        throw new InputError(msg('the game’s script ran for more than {seconds} seconds', { seconds: STEP_SECONDS }));
      });
    },
  };
}
