import { basename, dirname, parse } from 'pathe';
import { messageOf } from '../../shared/errors.ts';
import { commitTyping } from '../commands/keys.ts';
import { desktop } from '../desktop.ts';
import { replacePackName, useDocument } from '../state/document.ts';
import { betweenAutosaves } from './autosave.ts';
import { ask, fileOperation } from './operation.ts';
import { displayName, hasUnsavedWork, UNTITLED, useFile } from './store.ts';
import { uploadPack } from './upload.ts';

export function savePack(): Promise<boolean> {
  return fileOperation('The pack was not saved', save);
}

export function savePackAs(): Promise<boolean> {
  return fileOperation('The pack was not saved', saveAs);
}

/** Whether the open pack may go: it is saved, or the designer gives up its changes. Part of a file operation. */
export async function mayLeavePack(): Promise<boolean> {
  commitTyping();
  // Again after a save, because edits made during it are still unsaved.
  while (hasUnsavedWork()) {
    const question = `Save the changes to “${displayName()}”?`;
    const answer = await ask(question, 'They will be lost if you do not.', ['Save', "Don't Save", 'Cancel']);
    if (answer === "Don't Save") return true;
    if (answer === 'Cancel' || !(await save())) return false;
  }
  return true;
}

function save(): Promise<boolean> {
  const { path } = useFile.getState();
  return path ? saveTo(path, { overwrite: false }) : saveAs();
}

async function saveAs(): Promise<boolean> {
  commitTyping();
  const path = await desktop.chooseSavePath({ name: useDocument.getState().pack.name });
  if (path === null) return false;
  // Exports carry the pack's name, so one that was never given a name takes its file's.
  replacePackName(UNTITLED, parse(path).name);
  return saveTo(path, { overwrite: true });
}

async function saveTo(path: string, { overwrite }: { overwrite: boolean }): Promise<boolean> {
  commitTyping();
  const pack = useDocument.getState().draft;
  try {
    const upload = await uploadPack(pack, { folder: dirname(path) });
    if ((await desktop.savePack({ path, upload, overwrite })) === 'changed-on-disk') return resolveConflict(path);
  } catch (error) {
    return offerAnotherPlace(path, overwrite, error);
  }
  await betweenAutosaves(() => useFile.setState({ path, saved: pack, fileLost: false }));
  return true;
}

async function resolveConflict(path: string): Promise<boolean> {
  const answer = await ask(
    `“${basename(path)}” has been changed by another program`,
    'Save your version under another name, or overwrite the file. What it holds now is then kept as a backup.',
    ['Save As…', 'Overwrite', 'Cancel'],
  );
  if (answer === 'Overwrite') return saveTo(path, { overwrite: true });
  return answer === 'Save As…' && saveAs();
}

async function offerAnotherPlace(path: string, overwrite: boolean, error: unknown): Promise<boolean> {
  const answer = await ask(
    `“${basename(path)}” could not be saved`,
    `${messageOf(error)}.\n\nNothing on disk has changed, and your work is still open.`,
    ['Save As…', 'Try Again', 'Cancel'],
  );
  if (answer === 'Try Again') return saveTo(path, { overwrite });
  return answer === 'Save As…' && saveAs();
}
