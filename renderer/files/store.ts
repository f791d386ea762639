import { msg, translate } from '../../shared/messages.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { basename } from '../../shared/paths.ts';
import { storeHook } from '../session/context.ts';
import { perSession, type EditorSession } from '../session/session.ts';

export interface FileState {
  /** Null while the pack is untitled. */
  path: string | null;
  /**
   * The pack as it is in the file. Undo returns to this same object. Null if the file matches no version of the pack.
   */
  saved: Pack | null;
  /** The file has been moved, deleted or made unreadable. */
  fileLost: boolean;
  /** Until the window knows whether it was started with a file, and has opened it. */
  starting: boolean;
}

export const UNTITLED = msg('Untitled');

export const fileOf = perSession((session) =>
  session.createStore<FileState>({ path: null, saved: null, fileLost: false, starting: true }),
);

export const useFile = storeHook(fileOf);

export function hasUnsavedWork(session: EditorSession): boolean {
  const { isOpen, draft } = session.document.state;
  const { saved, fileLost } = fileOf(session).state;
  return isOpen && (draft !== saved || fileLost);
}

export function hasFile(session: EditorSession): boolean {
  return fileOf(session).state.path !== null;
}

/** What titles and questions call the open pack. */
export function displayName(session: EditorSession): string {
  const { path } = fileOf(session).state;
  return path ? basename(path) : session.pack.name || translate(UNTITLED);
}

export function onFileOrPackChange(session: EditorSession, listener: () => void): void {
  fileOf(session).subscribe(listener);
  session.document.subscribe(listener);
}
