import { app, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import { existsSync } from 'node:fs';
import { dirname, extname, normalize } from 'node:path';
import type { EditorWindow } from './editor-window.ts';
import { absolutePath } from './files/locations.ts';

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

/** Shows the Save dialog. The path has the filter's first extension, and is null if the user cancels. */
export async function chooseSavePath(
  window: EditorWindow,
  title: string,
  suggestion: string,
  filter: FileFilter,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window.native, {
    title,
    defaultPath: normalize(suggestion),
    filters: [filter],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  rememberFolderOf(filePath);
  const extension = `.${filter.extensions[0]}`;
  if (extname(filePath).toLowerCase() === extension) return absolutePath(filePath);
  // Linux dialogs add no extension, so they have not asked about replacing the file that has it.
  const completed = absolutePath(filePath + extension);
  return existsSync(completed) ? chooseSavePath(window, title, completed, filter) : completed;
}
