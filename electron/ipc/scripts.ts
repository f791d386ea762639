import { app, dialog, shell, type FileFilter } from 'electron';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { normalize } from 'node:path';
import { z } from 'zod';
import type { scriptRequests } from '../../ipc/scripts.ts';
import { safeFileName } from '../../shared/formats/file-names.ts';
import { t } from '../../shared/messages.ts';
import { dirname, join } from '../../shared/paths.ts';
import { isScriptPath } from '../../shared/sandbox/script.ts';
import { encodeText } from '../../shared/text.ts';
import { choosePaths, rememberFolderOf, startFolder } from '../dialogs.ts';
import { perWindow, type EditorWindow } from '../editor-window.ts';
import { realPath } from '../files/locations.ts';
import { readRecord, writeRecord } from '../files/records.ts';
import { readScript } from '../files/scripts.ts';
import { ThreadPool } from '../files/threads/pool.ts';
import { watchFile } from '../files/watch.ts';
import { writeSafely } from '../files/write.ts';
import { asJob } from './exchange.ts';
import type { Handlers } from './handlers.ts';

const REMEMBERED_SCRIPTS = 500;
const TYPES_FILE = 'tilewright.d.ts';

const record = join(app.getPath('userData'), 'chosen-scripts.json');

/** A check and a move must wait neither for analysis on every core, nor for a thread to start after a pause. */
const scriptThreads = new ThreadPool(availableParallelism() + 2, 120_000);

const watchersOf = perWindow(
  () => new Map<string, () => void>(),
  (watchers) => watchers.forEach((stop) => stop()),
);

const filters = (): FileFilter[] => [{ name: t('Scripts'), extensions: ['js', 'mjs'] }];

async function chosenScripts(): Promise<string[]> {
  return (await readRecord(record, z.array(z.string()))) ?? [];
}

async function isChosen(path: string): Promise<boolean> {
  return (await chosenScripts()).includes(realPath(path));
}

async function remember(path: string): Promise<string> {
  await writeRecord(record, [...new Set([realPath(path), ...(await chosenScripts())])].slice(0, REMEMBERED_SCRIPTS));
  return path;
}

async function askSavePath(window: EditorWindow, suggestion: string): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window.native, {
    title: t('Save script as'),
    defaultPath: normalize(suggestion),
    filters: filters(),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  if (isScriptPath(filePath)) return filePath;
  // Linux dialogs add no extension, so they have not asked about replacing the file that has it.
  return existsSync(`${filePath}.js`) ? askSavePath(window, `${filePath}.js`) : `${filePath}.js`;
}

export const scriptHandlers: Handlers<typeof scriptRequests> = {
  async chooseScript({ title, near }, window) {
    const [path] = await choosePaths(window, {
      title,
      defaultPath: near,
      filters: filters(),
      properties: ['openFile'],
    });
    return path ? remember(path) : null;
  },

  async saveScript({ name, text, types }, window) {
    const path = await askSavePath(window, join(window.grants.packFolder ?? startFolder(), safeFileName(name)));
    if (path === null) return null;
    rememberFolderOf(path);
    await writeSafely(path, encodeText(text));
    const typesPath = join(dirname(path), TYPES_FILE);
    if (types && !existsSync(typesPath)) await writeSafely(typesPath, encodeText(types));
    return remember(window.grants.allowChosen(path));
  },

  async readScript(path, window) {
    if (!(await isChosen(path))) return null;
    const watchers = watchersOf(window);
    // Watched even if it is missing, so that it is read when it is put back.
    if (!watchers.has(path))
      watchers.set(
        path,
        watchFile(path, () => window.send('scriptChanged', path)),
      );
    return readScript(path);
  },

  async showScript(path) {
    if (await isChosen(path)) shell.showItemInFolder(normalize(path));
  },

  runScriptTask: ({ job, ...call }, window) =>
    asJob(window, job, ({ signal }) => scriptThreads.run('runScriptTask', call, { signal })),
};
