import { describeError } from '../../shared/errors.ts';
import { msg, translate } from '../../shared/messages.ts';
import { basename, dirname, parse } from '../../shared/paths.ts';
import type { EditorSession } from '../session/session.ts';
import { autosaveOf } from './autosave.ts';
import { fileOperation } from './operation.ts';
import { displayName, fileOf, hasUnsavedWork, UNTITLED } from './store.ts';
import { uploadPack } from './upload.ts';

export function savePack(session: EditorSession): Promise<boolean> {
  return fileOperation(session, msg('The pack was not saved'), () => save(session));
}

export function savePackAs(session: EditorSession): Promise<boolean> {
  return fileOperation(session, msg('The pack was not saved'), () => saveAs(session));
}

/**
 * Runs `leave` once the open pack can be closed: it is saved, or the designer discards its changes. The pack takes no
 * edit meanwhile. Part of a file operation; the result says whether it went ahead.
 */
export async function leavePack(session: EditorSession, leave: () => unknown): Promise<boolean> {
  session.finishInput();
  if (session.edits.isBusy) await session.edits.whenDone();
  // Again after a save, because edits made during it are still unsaved.
  for (session.finishInput(); hasUnsavedWork(session); session.finishInput()) {
    const answer = await session.ask({
      message: msg('Save the changes to “{name}”?', { name: displayName(session) }),
      detail: msg('They will be lost if you do not.'),
      answers: { save: msg('Save'), discard: msg("Don't Save"), cancel: msg('Cancel') },
    });
    if (answer === 'discard') break;
    if (answer === 'cancel' || !(await save(session))) return false;
  }
  await session.document.lock(() => autosaveOf(session).around(leave));
  return true;
}

/** Closes all dialogs. If one holds changes that are not in the pack, the designer is asked first. */
export async function closeDialogs(session: EditorSession): Promise<boolean> {
  session.finishInput();
  // Wait for a render, so that a dialog has the text that its field has just passed on.
  await new Promise((resolve) => setTimeout(resolve));
  const { open } = session.dialogs.state;
  const unsaved = open.findLast((dialog) => dialog.unsaved)?.unsaved;
  if (unsaved) {
    const answer = await session.ask({
      message: msg('Discard your changes?'),
      detail: unsaved,
      answers: { discard: msg('Discard'), keep: msg('Keep Editing') },
    });
    if (answer === 'keep') return false;
  }
  for (const { close } of open) close();
  return true;
}

function save(session: EditorSession): Promise<boolean> {
  const { path } = fileOf(session).state;
  return path ? saveTo(session, path, { overwrite: false }) : saveAs(session);
}

async function saveAs(session: EditorSession): Promise<boolean> {
  const path = await session.desktop.chooseSavePath({ name: session.pack.name });
  if (path === null) return false;
  session.finishInput();
  // Exports carry the pack's name, so one that was never given a name takes its file's.
  session.document.replaceName(translate(UNTITLED), parse(path).name);
  return saveTo(session, path, { overwrite: true });
}

async function saveTo(session: EditorSession, path: string, { overwrite }: { overwrite: boolean }): Promise<boolean> {
  session.host.focusedField.commit();
  if (session.edits.isBusy) await session.edits.whenDone();
  const { pack } = session;
  try {
    const upload = await uploadPack(session, { folder: dirname(path) });
    const outcome = await session.desktop.savePack({ path, upload, overwrite });
    if (outcome === 'changed-on-disk') return resolveConflict(session, path);
  } catch (error) {
    return offerAnotherPlace(session, path, overwrite, error);
  }
  await autosaveOf(session).around(() => fileOf(session).set({ path, saved: pack, fileLost: false }));
  return true;
}

async function resolveConflict(session: EditorSession, path: string): Promise<boolean> {
  const answer = await session.ask({
    message: msg('“{name}” has been changed by another program', { name: basename(path) }),
    detail: msg(
      'Save your version under another name, or overwrite the file. What it holds now is then kept as a backup.',
    ),
    answers: { saveAs: msg('Save As…'), overwrite: msg('Overwrite'), cancel: msg('Cancel') },
  });
  if (answer === 'overwrite') return saveTo(session, path, { overwrite: true });
  return answer === 'saveAs' && saveAs(session);
}

async function offerAnotherPlace(
  session: EditorSession,
  path: string,
  overwrite: boolean,
  error: unknown,
): Promise<boolean> {
  const answer = await session.ask({
    message: msg('“{name}” could not be saved', { name: basename(path) }),
    detail: msg('{cause}.\n\nNothing on disk has changed, and your work is still open.', {
      cause: describeError(error),
    }),
    answers: { saveAs: msg('Save As…'), retry: msg('Try Again'), cancel: msg('Cancel') },
  });
  if (answer === 'retry') return saveTo(session, path, { overwrite });
  return answer === 'saveAs' && saveAs(session);
}
