import { CellSnapshot } from '../../shared/pack/cell-snapshot.ts';
import type { Level } from '../../shared/pack/model.ts';
import { fileParts } from '../../shared/pack/write.ts';
import type { SessionHost } from '../session/session.ts';
import type { EditorWorkers } from '../workers/editor-workers.ts';
import { isWrittenInBands, writeInBands, type BandedLevel } from './banded-level.ts';

/** This many are quick to send to a worker. */
const LEVELS_AT_ONCE = 200;

/**
 * Makes the bytes of a pack's file off the window's thread, and only for the levels that have changed. A part that has
 * not changed is the same object as in the last call.
 */
export function createSerializer(workers: Pick<EditorWorkers, 'run'>): SessionHost['serialize'] {
  /** Of the small levels that were written last. The undo history keeps older levels alive, but must not keep their bytes. */
  let written = new WeakMap<Level, readonly Uint8Array[]>();
  /** The same for the large ones, by what a stroke leaves in place. */
  let banded = new WeakMap<Level['planes'], BandedLevel>();
  return ({ levels, ...fields }, location) =>
    CellSnapshot.during(async (snapshot) => {
      const parts = levels.map((level) => written.get(level));
      // Taken now, because a later call may end first, with newer cells.
      const [lastBanded, nextBanded]: (typeof banded)[] = [banded, new WeakMap()];
      for (const [index, level] of levels.entries()) {
        if (!isWrittenInBands(level)) continue;
        const made = await writeInBands(level, lastBanded.get(level.planes), { workers, snapshot });
        nextBanded.set(level.planes, made);
        parts[index] = made.parts;
      }
      const missing = [...parts.keys()].filter((index) => !parts[index]);
      for (let start = 0; start < missing.length; start += LEVELS_AT_ONCE) {
        const batch = missing.slice(start, start + LEVELS_AT_ONCE);
        const made = await workers.run(
          'writeLevels',
          batch.map((index) => levels[index]),
          { snapshot },
        );
        batch.forEach((index, at) => (parts[index] = [made[at]]));
      }
      const all = parts.filter((each) => each !== undefined);
      written = new WeakMap(levels.flatMap((level, index) => (isWrittenInBands(level) ? [] : [[level, all[index]]])));
      banded = nextBanded;
      return fileParts(await workers.run('writeHead', { fields, location }), all);
    });
}
