import pMap from 'p-map';
import { inBatches } from '../../shared/pack/batches.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { EditorSession } from '../session/session.ts';
import type { Task } from '../session/work.ts';

const LEVELS_IN_BATCH = 200;

/**
 * Processes many levels in workers, one batch at a time, and returns the results in order. `send` must copy the levels
 * before it returns. `first` is the index of the batch's first level.
 */
export async function mapInBatches<Found>(
  session: EditorSession,
  task: Task,
  levels: readonly Level[],
  send: (batch: Level[], first: number) => Promise<Found[]>,
): Promise<Found[]> {
  let [first, done] = [0, 0];
  const batches = inBatches(levels, LEVELS_IN_BATCH).map((batch) => ({
    batch,
    at: (first += batch.length) - batch.length,
  }));
  const look = async ({ batch, at }: (typeof batches)[number]): Promise<Found[]> => {
    const found = await task.withPack(() => send(batch, at));
    task.report({ share: (done += batch.length) / levels.length });
    return found;
  };
  return (await pMap(batches, look, { concurrency: session.host.cores })).flat();
}
