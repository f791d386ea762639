/// <reference types="electron-vite/node" />
import { proxy, wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { app, shell } from 'electron';
import { once } from 'node:events';
import { z } from 'zod';
import type { exchangeRequests } from '../../ipc/exchange.ts';
import { InputError } from '../../shared/errors.ts';
import { importers, importExtensions } from '../../shared/formats/registry.ts';
import { translate } from '../../shared/messages.ts';
import { join } from '../../shared/paths.ts';
import { choosePaths } from '../dialogs.ts';
import { perWindow, type EditorWindow } from '../editor-window.ts';
import type { ExchangeJob } from '../exchange-worker.ts';
import startWorker from '../exchange-worker.ts?nodeWorker';
import { absolutePath } from '../files/locations.ts';
import { readRecord, writeRecord } from '../files/records.ts';
import type { Handlers } from './handlers.ts';
import { takeUpload } from './uploads.ts';

const REMEMBERED_FOLDERS = 200;
const folderRecord = join(app.getPath('userData'), 'export-folders.json');

const runningExports = perWindow(
  () => new Set<Remote<ExchangeJob>>(),
  (jobs) => jobs.forEach((job) => void job.cancel()),
);

async function inWorker<Result>(work: (job: Remote<ExchangeJob>) => Promise<Result>): Promise<Result> {
  const worker = startWorker({});
  const died = once(worker, 'exit').then(() => Promise.reject(new Error('The worker stopped before it had finished')));
  try {
    return await Promise.race([work(wrap<ExchangeJob>(nodeEndpoint(worker))), died]);
  } finally {
    await worker.terminate();
  }
}

async function load(job: Remote<ExchangeJob>, upload: string, window: EditorWindow): Promise<void> {
  for (const image of await job.load(takeUpload(window, upload))) window.grants.require(image);
}

async function chosenFolders(): Promise<string[]> {
  return (await readRecord(folderRecord, z.array(z.string()))) ?? [];
}

async function requireChosen(folder: string): Promise<string> {
  if ((await chosenFolders()).includes(absolutePath(folder))) return absolutePath(folder);
  throw new InputError('choose this folder again to export to it', [folder]);
}

export const exchangeHandlers: Handlers<typeof exchangeRequests> = {
  chooseImports: (_, window) =>
    choosePaths(window, {
      title: 'Import',
      filters: [
        { name: 'Everything that can be imported', extensions: [...importExtensions, 'tilepack'] },
        ...importers.map(({ label, extensions }) => ({ name: translate(label), extensions: [...extensions] })),
      ],
      properties: ['openFile', 'multiSelections'],
    }),

  async importFiles({ paths, kind }, window) {
    const granted = paths.map((path) => window.grants.require(path));
    const imported = await inWorker((job) => job.importFiles(granted, { kind }));
    for (const { path } of imported.images) window.grants.allow(path);
    return imported;
  },

  async chooseExportFolder({ near }, window) {
    const [folder] = await choosePaths(window, {
      title: 'Export to',
      defaultPath: near,
      properties: ['openDirectory', 'createDirectory'],
    });
    if (!folder) return null;
    await writeRecord(folderRecord, [...new Set([folder, ...(await chosenFolders())])].slice(0, REMEMBERED_FOLDERS));
    return folder;
  },

  previewExport: ({ upload, options }, window) =>
    inWorker(async (job) => {
      await load(job, upload, window);
      return job.preview(options);
    }),

  runExport: ({ upload, options, folder }, window) =>
    inWorker(async (job) => {
      const report = proxy((done: number, total: number) => window.send('exportProgress', { done, total }));
      runningExports(window).add(job);
      try {
        await load(job, upload, window);
        return await job.run(options, await requireChosen(folder), report);
      } finally {
        runningExports(window).delete(job);
      }
    }),

  cancelExport: (_, window) => runningExports(window).forEach((job) => void job.cancel()),

  showExportFolder: async (folder) => shell.showItemInFolder(await requireChosen(folder)),
};
