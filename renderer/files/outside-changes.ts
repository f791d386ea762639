import { msg } from '../../shared/messages.ts';
import type { EditorSession } from '../session/session.ts';
import type { Task } from '../session/work.ts';
import { fileOperation } from './operation.ts';
import { showReadingNotes } from './ReadingNotes.tsx';
import { measureAhead } from './measuring.ts';
import { displayName, fileOf, hasUnsavedWork } from './store.ts';

/** Reacts when other programs change the open pack's file. */
export function followDisk(session: EditorSession): void {
  const file = fileOf(session);
  let waiting = false;
  session.desktop.on('packChanged', (state) => {
    const name = displayName(session);
    file.set({ fileLost: state === 'deleted' });
    if (state === 'deleted') session.notify(msg('“{name}” was moved or deleted. Save the pack to keep it.', { name }));
    // One reload covers all the changes that come while it waits its turn.
    if (state !== 'changed' || waiting) return;
    waiting = true;
    const { path } = file.state;
    const failure = msg('“{name}” changed on disk, but could not be reloaded', { name });
    void fileOperation(session, failure, async () => {
      waiting = false;
      if (file.state.path !== path) return false;
      const reloaded = await session.work.run({ label: RELOAD, failure }, (task) => reload(session, task));
      if (reloaded) session.notify(msg('Reloaded “{name}”, which changed on disk.', { name }));
      // A file that could not be read has not replaced what was saved, so its next version reloads without a question.
      else if (!file.state.fileLost) file.set({ saved: null });
      return reloaded === true;
    });
  });
}

const RELOAD = msg('Reload from disk');

async function reload(session: EditorSession, task: Task): Promise<boolean> {
  const file = fileOf(session);
  const { pack, notes, clashes } = await session.desktop.rereadPack().catch((error: unknown) => {
    file.set({ fileLost: true });
    throw error;
  });
  await measureAhead(pack, task);
  // As an edit, so that Undo brings back what was open.
  const replace = (): boolean => {
    session.document.replace(RELOAD, pack);
    file.set({ saved: notes.length > 0 ? null : session.pack });
    showReadingNotes(session, notes, clashes);
    return true;
  };
  const outcome = await task.withPack(() => {
    session.host.focusedField.commit();
    return hasUnsavedWork(session) ? 'unsaved' : replace();
  });
  if (outcome !== 'unsaved') return outcome;
  const answer = await task.waitForUser(
    session.ask({
      message: msg('“{name}” has been changed by another program', { name: displayName(session) }),
      detail: msg(
        'Reloading replaces your unsaved changes, which Undo brings back. If you keep yours, the next save replaces the file.',
      ),
      answers: { reload: msg('Reload'), keep: msg('Keep Mine') },
    }),
  );
  return answer === 'reload' && task.withPack(replace);
}
