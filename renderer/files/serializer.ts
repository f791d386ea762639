import type { Level } from '../../shared/pack/model.ts';
import type { SessionHost } from '../session/session.ts';
import type { EditorWorkers } from '../workers/editor-workers.ts';

/** Makes the bytes of a pack's file off the input path. The cells are copied before each call returns. */
export function createSerializer(workers: EditorWorkers): SessionHost['serialize'] {
  /** Of the levels that were written last. The undo history keeps older levels alive, but must not keep their texts. */
  let texts = new WeakMap<Level, string>();
  return async ({ levels, ...fields }, location) => {
    const known = levels.map((level) => texts.get(level));
    const changed = levels.map((level, index) => known[index] ?? level);
    const { bytes, newTexts } = await workers.run('serialize', { fields, levels: changed, location });
    texts = new WeakMap(levels.map((level, index) => [level, newTexts[index] ?? known[index] ?? '']));
    return bytes;
  };
}
