import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { parentPort } from 'node:worker_threads';
import type { ExportOptions, ExportSummary } from '../shared/formats/export-plan.ts';
import { createPack } from '../shared/pack/model.ts';
import { readPack } from '../shared/puzzles/pack-file.ts';
import { previewExport, runExport } from './files/exchange/export.ts';
import { importFiles } from './files/exchange/import.ts';

let pack = createPack('');
const cancellation = new AbortController();

/** One import or export, off the main process's thread. It is the command line's code, so it gives the same bytes. */
const job = {
  importFiles,
  /** Returns the paths of the images that an export would read. */
  load(bytes: Uint8Array): string[] {
    pack = readPack(bytes);
    return pack.images.map(({ path }) => path);
  },
  preview: (options: ExportOptions): ExportSummary => previewExport(pack, options),
  async run(
    options: ExportOptions,
    folder: string,
    report: (done: number, total: number) => void,
  ): Promise<ExportSummary | null> {
    try {
      return await runExport(pack, options, folder, {
        onProgress: (done, total) => report(done, total),
        signal: cancellation.signal,
      });
    } catch (error) {
      if (cancellation.signal.aborted) return null;
      throw error;
    }
  },
  cancel: (): void => cancellation.abort(),
};

export type ExchangeJob = typeof job;

if (parentPort) expose(job, nodeEndpoint(parentPort));
