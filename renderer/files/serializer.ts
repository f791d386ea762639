import { CellSnapshot } from '../../shared/pack/cell-snapshot.ts';
import type { Level } from '../../shared/pack/model.ts';
import { fileParts } from '../../shared/pack/write.ts';
import type { SessionHost } from '../session/session.ts';
import type { EditorWorkers } from '../workers/editor-workers.ts';

/** This many are quick to send to a worker. */
const LEVELS_AT_ONCE = 200;

/** Makes the bytes of a pack's file off the window's thread, and only for the levels that have changed. */
export function createSerializer(workers: Pick<EditorWorkers, 'run'>): SessionHost['serialize'] {
  /** Of the levels that were written last. The undo history keeps older levels alive, but must not keep their bytes. */
  let written = new WeakMap<Level, Uint8Array>();
  return ({ levels, ...fields }, location) =>
    CellSnapshot.during(async (snapshot) => {
      const bytes = levels.map((level) => written.get(level));
      const missing = [...bytes.keys()].filter((index) => !bytes[index]);
      for (let start = 0; start < missing.length; start += LEVELS_AT_ONCE) {
        const batch = missing.slice(start, start + LEVELS_AT_ONCE);
        const made = await workers.run(
          'writeLevels',
          batch.map((index) => levels[index]),
          { snapshot },
        );
        batch.forEach((index, at) => (bytes[index] = made[at]));
      }
      const all = bytes.filter((each) => each !== undefined);
      written = new WeakMap(levels.map((level, index) => [level, all[index]]));
      return fileParts(await workers.run('writeHead', { fields, location }), all);
    });
}
