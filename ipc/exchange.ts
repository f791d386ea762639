import { z } from 'zod';
import type { ExportSummary } from '../shared/formats/export-plan.ts';
import type { Imported } from '../shared/puzzles/file-format.ts';
import { request } from './request.ts';
import { uploadId } from './uploads.ts';

/** The pack travels as the bytes of its file, with absolute image paths. */
const exportJob = z.object({
  upload: uploadId,
  options: z.object({ format: z.string(), levelIds: z.array(z.string()).optional(), scale: z.number().optional() }),
});

export const exchangeRequests = {
  /** None if the user cancels. */
  chooseImports: request(z.void()).returns<string[]>(),
  /** All of the files, or an error. The images that they refer to may be read from then on. */
  importFiles: request(z.object({ paths: z.array(z.string()), kind: z.string().optional() })).returns<Imported>(),
  /** Null if the user cancels. Later runs of the app may export to the folder too. */
  chooseExportFolder: request(z.object({ near: z.string().optional() })).returns<string | null>(),
  previewExport: request(exportJob).returns<ExportSummary>(),
  /** Null if it was cancelled. */
  runExport: request(exportJob.extend({ folder: z.string() })).returns<ExportSummary | null>(),
  cancelExport: request(z.void()).returns(),
  showExportFolder: request(z.string()).returns(),
};

export interface ExchangeEvents {
  exportProgress: { done: number; total: number };
}
