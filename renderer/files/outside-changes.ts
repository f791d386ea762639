import type { DiskState } from '../../ipc/packs.ts';
import { desktop } from '../desktop.ts';
import { transact, useDocument } from '../state/document.ts';
import { notify } from '../ui/notify.ts';
import { ask, fileOperation } from './operation.ts';
import { displayName, hasUnsavedWork, useFile } from './store.ts';

let waiting = false;

/** Answers what other programs do to the open pack's file. */
export function followDisk(state: DiskState): void {
  useFile.setState({ fileLost: state === 'deleted' });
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

async function reload(): Promise<boolean> {
  const pack = await desktop.rereadPack().catch((error: unknown) => {
    useFile.setState({ fileLost: true });
    throw error;
  });
  // As an edit, so that Undo brings back what was open.
  const reloaded = (await mayReload()) && transact('Reload from disk', (edit) => edit.update(pack));
  useFile.setState({ saved: reloaded ? useDocument.getState().pack : null });
  if (reloaded) notify(`Reloaded “${displayName()}”, which changed on disk.`);
  return reloaded;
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
