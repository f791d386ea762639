import { parentPort } from 'node:worker_threads';
import type { PackContext } from '../shared/pack/context.ts';
import type { Level } from '../shared/pack/model.ts';
import { kindOf } from '../shared/puzzles/registry.ts';

export interface JobMessage {
  /** Left out when it is the level of the job before. */
  level?: Level;
  job: unknown;
  context: PackContext;
}

let current: Level;

parentPort?.on('message', ({ level, job, context }: JobMessage) => {
  current = level ?? current;
  parentPort?.postMessage(kindOf(current).analysis?.run(current, job, context));
});
