import { app, dialog, type OpenDialogOptions } from 'electron';
import { dirname, normalize } from 'node:path';
import type { EditorWindow } from './editor-window.ts';

let lastFolder: string | undefined;

/** Electron's dialogs do not remember where the user last was. */
export function startFolder(): string {
  return lastFolder ?? app.getPath('documents');
}

export function rememberFolderOf(path: string): void {
  lastFolder = dirname(path);
}

/** Shows the Open dialog and grants what the user chose: nothing, if they cancel. */
export async function choosePaths(window: EditorWindow, options: OpenDialogOptions): Promise<string[]> {
  // Windows' dialogs take only its own separators.
  const defaultPath = normalize(options.defaultPath ?? startFolder());
  const { canceled, filePaths } = await dialog.showOpenDialog(window.native, { ...options, defaultPath });
  if (canceled) return [];
  rememberFolderOf(filePaths[0]);
  return filePaths.map((path) => window.grants.allowChosen(path));
}
