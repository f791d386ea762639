import { measurePack } from '../../shared/pack/file-size.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { sumOf } from '../../shared/sum.ts';
import { effortOn, INSTANT_EFFORT, OBJECT_EFFORT } from '../session/effort.ts';
import type { Task } from '../session/work.ts';
import { inSlices } from '../state/slices.ts';

/** A document measures the file size of each level. For a large pack, this does that in advance, in slices. */
export async function measureAhead(pack: Pack, task?: Task): Promise<void> {
  const effort = sumOf(pack.levels, (level) => effortOn(level)) + pack.definitions.length * OBJECT_EFFORT;
  if (effort <= INSTANT_EFFORT) return;
  await inSlices(measurePack(pack, kinds), (share) => {
    task?.signal.throwIfAborted();
    if (share) task?.report({ share });
  });
}
