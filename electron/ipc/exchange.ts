import { app, shell } from 'electron';
import { readdir, readFile, stat } from 'node:fs/promises';
import { normalize } from 'node:path';
import { z } from 'zod';
import type { exchangeRequests } from '../../ipc/exchange.ts';
import { InputError, within } from '../../shared/errors.ts';
import { importers, importExtensions } from '../../shared/formats/registry.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import { basename, join } from '../../shared/paths.ts';
import { requirePlayersCsvSize } from '../../shared/planning/players/read-csv.ts';
import type { TaskControl } from '../../shared/tasks.ts';
import { choosePaths } from '../dialogs.ts';
import { perWindow, type EditorWindow } from '../editor-window.ts';
import { exportBackupRoot } from '../files/exchange/export-guard.ts';
import type { ExportJob } from '../files/exchange/tasks.ts';
import { absolutePath } from '../files/locations.ts';
import { readRecord, writeRecord } from '../files/records.ts';
import { allowImages } from '../open-packs.ts';
import { threads } from '../threads.ts';
import type { Handlers } from './handlers.ts';
import { takeUpload } from './uploads.ts';

const REMEMBERED_FOLDERS = 200;
const dataFolder = app.getPath('userData');
const folderRecord = join(dataFolder, 'export-folders.json');

/** The window's requests that are under way, by their job's id. */
const jobsOf = perWindow(
  () => new Map<string, AbortController>(),
  (jobs) => jobs.forEach((controller) => controller.abort()),
);

/** Runs work that the window can follow and cancel. */
export async function asJob<Result>(
  window: EditorWindow,
  job: string,
  work: (control: TaskControl) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const jobs = jobsOf(window).set(job, controller);
  const onProgress = (done: number, total: number): void => window.send('jobProgress', { job, done, total });
  try {
    return await work({ signal: controller.signal, onProgress });
  } catch (error) {
    throw controller.signal.aborted && !(error instanceof InputError) ? new InputError(msg('it was cancelled')) : error;
  } finally {
    jobs.delete(job);
  }
}

function exportJob(
  window: EditorWindow,
  { upload, images, options }: Pick<ExportJob, 'images' | 'options'> & { upload: string },
): ExportJob {
  const bytes = takeUpload(window, upload);
  return { bytes, images: images.map((path) => window.grants.require(path)), options, dataFolder };
}

async function chosenFolders(): Promise<string[]> {
  return (await readRecord(folderRecord, z.array(z.string()))) ?? [];
}

async function requireChosen(folder: string): Promise<string> {
  if ((await chosenFolders()).includes(absolutePath(folder))) return absolutePath(folder);
  throw new InputError(msg('choose this folder again to export to it'), [folder]);
}

export const exchangeHandlers: Handlers<typeof exchangeRequests> = {
  chooseImports: ({ extensions: own }, window) =>
    choosePaths(window, {
      title: t('Import'),
      filters: [
        { name: t('Everything that can be imported'), extensions: [...importExtensions, 'tilepack', ...own] },
        ...importers.map(({ label, extensions }) => ({ name: translate(label), extensions: [...extensions] })),
        { name: t('All files'), extensions: ['*'] },
      ],
      properties: ['openFile', 'multiSelections'],
    }),

  async choosePlayersFile(_, window) {
    const [path] = await choosePaths(window, {
      title: t('Import players’ results'),
      filters: [
        { name: t('CSV files'), extensions: ['csv', 'tsv', 'txt'] },
        { name: t('All files'), extensions: ['*'] },
      ],
      properties: ['openFile'],
    });
    if (!path) return null;
    const { size } = await stat(path);
    within(path, () => requirePlayersCsvSize(size));
    return { name: basename(path), bytes: await readFile(path) };
  },

  previewImport({ job, paths, options }, window) {
    const input = { paths: paths.map((path) => window.grants.require(path)), options };
    return asJob(window, job, ({ signal }) => threads.run('previewImport', input, { signal }));
  },

  async importFiles({ job, paths, options }, window) {
    const input = { paths: paths.map((path) => window.grants.require(path)), options };
    const imported = await asJob(window, job, (control) => threads.run('importFiles', input, control));
    if (imported !== 'needs-encoding') allowImages(window, { name: '', ...imported });
    return imported;
  },

  async chooseExportFolder({ near }, window) {
    const [folder] = await choosePaths(window, {
      title: t('Export to'),
      defaultPath: near,
      properties: ['openDirectory', 'createDirectory'],
    });
    if (!folder) return null;
    await writeRecord(folderRecord, [...new Set([folder, ...(await chosenFolders())])].slice(0, REMEMBERED_FOLDERS));
    return folder;
  },

  previewExport: ({ job, folder, ...request }, window) =>
    asJob(window, job, async ({ signal }) => {
      const input = { ...exportJob(window, request), folder: folder && (await requireChosen(folder)) };
      return threads.run('previewExport', input, { signal });
    }),

  runExport: ({ job, folder, replace, ...request }, window) =>
    asJob(window, job, async (control) => {
      const input = { ...exportJob(window, request), folder: await requireChosen(folder), replace };
      return threads.run('runExport', input, { ...control, stopsItself: true });
    }),

  saveBack({ upload, images, path, ...options }, window) {
    const bytes = takeUpload(window, upload);
    const granted = { path: window.grants.require(path), images: images.map((image) => window.grants.require(image)) };
    return threads.run('saveBack', { ...options, ...granted, bytes, dataFolder });
  },

  cancelJob: (job, window) => jobsOf(window).get(job)?.abort(),

  showExportFolder: async (folder) => shell.showItemInFolder(normalize(await requireChosen(folder))),

  async showExportBackups() {
    const root = exportBackupRoot(dataFolder);
    // Their names begin with their time.
    const newest = (await readdir(root).catch(() => [])).sort().at(-1);
    if (newest) shell.showItemInFolder(normalize(join(root, newest)));
    return newest !== undefined;
  },
};
