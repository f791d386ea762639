import type { DiskState } from '../../shared/desktop/packs.ts';
import { desktop } from '../desktop.ts';
import { transact, useDocument } from '../state/document.ts';
import { notify } from '../ui/notify.ts';
import { ask, fileOperation } from './operation.ts';
import { displayName, hasUnsavedWork, useFile } from './store.ts';

let waiting = false;

/** Answers what other programs do to the open pack's file. */
export function followDisk(state: DiskState): void {
  useFile.setState({ missing: state === 'deleted' });
  if (state === 'deleted') notify(`“${displayName()}” was moved or deleted. Save the pack to keep it.`);
  // One reload covers all the changes that come while it waits its turn.
  if (state !== 'changed' || waiting) return;
  waiting = true;
  const { path } = useFile.getState();
  void fileOperation(`“${displayName()}” changed on disk, but could not be reloaded`, async () => {
    waiting = false;
    return useFile.getState().path === path && reload();
  });
}

/** Unless it succeeds, the file no longer holds the open pack, which therefore counts as unsaved. */
async function reload(): Promise<boolean> {
  let saved = null;
  try {
    const pack = await desktop.rereadPack();
    // As an edit, so that Undo brings back what was open.
    if (!(await mayReload()) || !transact('Reload from disk', (edit) => edit.update(pack))) return false;
    saved = useDocument.getState().pack;
    notify(`Reloaded “${displayName()}”, which changed on disk.`);
    return true;
  } finally {
    useFile.setState({ saved });
  }
}

async function mayReload(): Promise<boolean> {
  if (!hasUnsavedWork()) return true;
  const answer = await ask(
    `“${displayName()}” has been changed by another program`,
    'Reloading replaces your unsaved changes, which Undo brings back. If you keep yours, the next save replaces the file.',
    ['Reload', 'Keep Mine'],
  );
  return answer === 'Reload';
}
