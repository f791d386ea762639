import { z } from 'zod';
import type { ExportSummary } from '../shared/formats/export-plan.ts';
import type { ImportPreview } from '../shared/formats/import-preview.ts';
import type { ImportedFiles } from '../shared/formats/import.ts';
import type { SaveBackRecord } from '../shared/formats/tiled/save-back.ts';
import { definitionSchema } from '../shared/pack/model.ts';
import { playOptionsSchema } from '../shared/puzzles/play-options.ts';
import { gameType } from '../shared/puzzles/scripted/game.ts';
import { formatScriptType } from '../shared/sandbox/format-script.ts';
import { request } from './request.ts';
import { uploadId } from './uploads.ts';

/** Names a request for `cancelJob`, and in progress events. */
const job = z.uuid();

const importJob = z.object({
  job,
  paths: z.array(z.string()),
  options: z.object({
    kind: z.string().optional(),
    encoding: z.string().optional(),
    symbols: z.record(z.string(), z.string()).optional(),
    games: z.array(definitionSchema.extend({ data: gameType.schema })).optional(),
    game: z.string().optional(),
    format: definitionSchema.extend({ data: formatScriptType.schema }).optional(),
  }),
});

/** The pack travels as the bytes of its file, with absolute image paths. */
const exportJob = z.object({
  job,
  upload: uploadId,
  /** Those paths, for the main process to check. */
  images: z.array(z.string()),
  options: z.object({
    format: z.string(),
    levelIds: z.array(z.string()).optional(),
    scale: z.number().optional(),
    deal: z.boolean().optional(),
    play: playOptionsSchema.optional(),
  }),
});

export interface ExportPreview extends ExportSummary {
  /** The files that are in the folder already: as an export left them, or otherwise. */
  existing: { own: string[]; foreign: string[] };
}

export type ExportOutcome =
  | { type: 'written'; summary: ExportSummary; backedUp: string[] }
  /** Nothing was written, as the user has not agreed to replace these files. */
  | { type: 'blocked'; foreign: string[] }
  | { type: 'cancelled' };

const fileVersion = z.object({ path: z.string(), checksum: z.string().nullable() });

/** What a file holds. The checksum is null if there is no such file. */
export type FileVersion = z.infer<typeof fileVersion>;

export type SaveBackOutcome =
  /** `files` are those that had to be written. */
  | { type: 'saved'; files: FileVersion[]; record: SaveBackRecord }
  /** Nothing was written, as these files are not as the pack last saw them. */
  | { type: 'changed'; files: FileVersion[] };

const saveBackRequest = exportJob
  .pick({ upload: true, images: true })
  .extend({ level: z.string(), path: z.string(), own: z.array(fileVersion), replace: z.array(fileVersion) });

export const exchangeRequests = {
  /** None if the user cancels. `extensions` are those that the pack's scripts read. */
  chooseImports: request(z.object({ extensions: z.array(z.string()) })).returns<string[]>(),
  /** A CSV file of players' results. Null if the user cancels. */
  choosePlayersFile: request(z.void()).returns<{ name: string; bytes: Uint8Array } | null>(),
  previewImport: request(importJob).returns<ImportPreview>(),
  /** All of the files, or an error. The images that they refer to may be read from then on. */
  importFiles: request(importJob).returns<ImportedFiles | 'needs-encoding'>(),
  /** Null if the user cancels. Later runs of the app may export to the folder too. */
  chooseExportFolder: request(z.object({ near: z.string().optional() })).returns<string | null>(),
  previewExport: request(exportJob.extend({ folder: z.string().optional() })).returns<ExportPreview>(),
  /** `replace` names the files that it may replace although no export wrote them. */
  runExport: request(exportJob.extend({ folder: z.string(), replace: z.array(z.string()) })).returns<ExportOutcome>(),
  /** Writes the level with this uid to `path`, the Tiled map that it came from. */
  saveBack: request(saveBackRequest).returns<SaveBackOutcome>(),
  cancelJob: request(job).returns(),
  showExportFolder: request(z.string()).returns(),
  /** Shows the newest backup of files that an export replaced. False if there is none. */
  showExportBackups: request(z.void()).returns<boolean>(),
};

export interface ExchangeEvents {
  jobProgress: { job: string; done: number; total: number };
}
