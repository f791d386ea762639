import type { ExportOutcome, ExportPreview, SaveBackOutcome } from '../../../ipc/exchange.ts';
import { InputError } from '../../../shared/errors.ts';
import type { ExportOptions } from '../../../shared/formats/export-plan.ts';
import type { ImportPreview } from '../../../shared/formats/import-preview.ts';
import type { ImportedFiles } from '../../../shared/formats/import.ts';
import { findTiledFile } from '../../../shared/map/tiled-file.ts';
import type { Pack } from '../../../shared/pack/model.ts';
import type { Intake } from '../../../shared/planning/attempts/intake.ts';
import type { ImportOptions } from '../../../shared/puzzles/file-format.ts';
import { readPack } from '../../../shared/puzzles/pack-file.ts';
import type { TaskControl } from '../../../shared/tasks.ts';
import { needsEncoding } from '../../../shared/text.ts';
import { enableScripts, enableScriptsFor } from '../scripts.ts';
import { ExportGuard, ForeignFilesError } from './export-guard.ts';
import { existingFiles, previewExport, runExport } from './export.ts';
import { importFiles, previewImport } from './import.ts';
import { readResults } from './results.ts';
import { saveBack, type SaveBackOptions } from './save-back.ts';

interface ImportJob {
  paths: string[];
  options: ImportOptions;
}

export interface ExportJob {
  /** The pack's file, with absolute image paths. */
  bytes: Uint8Array;
  /** The images that the window may read. */
  images: string[];
  options: ExportOptions;
  dataFolder: string;
}

/** The editor's imports and exports, off the main process's thread. The command line runs the same code. */
export const exchangeTasks = {
  async previewImport({ paths, options }: ImportJob): Promise<ImportPreview> {
    if (options.format) await enableScripts();
    return previewImport(paths, options);
  },

  async importFiles(
    { paths, options }: ImportJob,
    { onProgress }: TaskControl,
  ): Promise<ImportedFiles | 'needs-encoding'> {
    if (options.format) await enableScripts();
    try {
      return importFiles(paths, options, onProgress);
    } catch (error) {
      if (options.encoding === undefined && needsEncoding(error)) return 'needs-encoding';
      throw error;
    }
  },

  async previewExport(job: ExportJob & { folder?: string }): Promise<ExportPreview> {
    const pack = packOf(job);
    await enableScriptsFor(pack);
    const summary = previewExport(pack, job.options);
    if (job.folder === undefined) return { ...summary, existing: { own: [], foreign: [] } };
    return {
      ...summary,
      existing: await existingFiles(pack, job.options, new ExportGuard(job.dataFolder, job.folder)),
    };
  },

  async runExport(
    job: ExportJob & { folder: string; replace: string[] },
    control: TaskControl,
  ): Promise<ExportOutcome> {
    const agreed = new Set(job.replace);
    const guard = new ExportGuard(job.dataFolder, job.folder, (name) => agreed.has(name));
    try {
      const { replaced, ...summary } = await runExport(packOf(job), job.options, job.folder, { ...control, guard });
      return { type: 'written', summary, backedUp: replaced?.files ?? [] };
    } catch (error) {
      if (error instanceof ForeignFilesError) return { type: 'blocked', foreign: error.files };
      if (control.signal?.aborted && !(error instanceof InputError)) return { type: 'cancelled' };
      throw error;
    }
  },

  readResults: (
    { bytes, paths }: { bytes: Uint8Array; paths: string[] },
    { onProgress }: TaskControl,
  ): Promise<Intake> => readResults(readPack(bytes), paths, onProgress),

  /** `path` is the file that the window may write. */
  saveBack(job: Pick<ExportJob, 'bytes' | 'images'> & SaveBackOptions & { path: string }): Promise<SaveBackOutcome> {
    const pack = packOf(job);
    if (findTiledFile({ uid: job.level }, pack)?.data.path !== job.path)
      throw new Error('The level is from another file');
    return saveBack(pack, job);
  },
};

function packOf({ bytes, images }: Pick<ExportJob, 'bytes' | 'images'>): Pack {
  const pack = readPack(bytes);
  const granted = new Set(images);
  if (!pack.images.every(({ path }) => granted.has(path))) throw new Error('The pack has an image that was not listed');
  return pack;
}
