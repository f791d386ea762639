import { cellCount } from './level.ts';
import type { Level } from './model.ts';

const MOST_CELLS = 2_000_000;

/** Splits levels into batches that are each quick to copy to a worker. A large level gets its own batch. */
export function inBatches(levels: readonly Level[], mostLevels: number): Level[][] {
  const batches: Level[][] = [];
  let cells = Infinity;
  for (const level of levels) {
    cells += cellCount(level);
    if (cells > MOST_CELLS || batches[batches.length - 1].length === mostLevels) {
      batches.push([]);
      cells = cellCount(level);
    }
    batches[batches.length - 1].push(level);
  }
  return batches;
}
