import type { Desktop } from '../../ipc/contract.ts';
import { scriptTaskNames } from '../../ipc/scripts.ts';
import type { Level } from '../../shared/pack/model.ts';
import { isScripted } from '../../shared/puzzles/scripted/level.ts';
import type { Diversion } from './pool.ts';

/** Sends the tasks that run a designer's script to the main process's threads, which have the sandbox. */
export function divertScripts(desktop: Desktop): Diversion {
  return ({ name: task, input }) => {
    const name = scriptTaskNames.find((each) => each === task);
    const { level } = input as { level?: Level };
    if (!name || (level && !isScripted(level))) return undefined;
    const job = crypto.randomUUID();
    return { result: desktop.runScriptTask({ job, name, input }), stop: () => void desktop.cancelJob(job) };
  };
}
