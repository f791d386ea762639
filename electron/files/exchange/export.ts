import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { InputError } from '../../../shared/errors.ts';
import {
  planExport,
  requireSomethingToWrite,
  type ExportHost,
  type ExportOptions,
  type ExportSummary,
} from '../../../shared/formats/export-plan.ts';
import { exporterFor } from '../../../shared/formats/registry.ts';
import { msg } from '../../../shared/messages.ts';
import type { Pack } from '../../../shared/pack/model.ts';
import { join } from '../../../shared/paths.ts';
import type { ExportFile } from '../../../shared/puzzles/file-format.ts';
import { decodeText } from '../../../shared/text.ts';
import { digestOf } from '../digest.ts';
import { absolutePath } from '../locations.ts';
import { readBytes } from '../read.ts';
import { resources } from '../resources.ts';
import { enableScriptsFor } from '../scripts.ts';
import { loadArt } from './art.ts';
import { deflate, gzip } from './compression.ts';
import type { ExistingFiles, ExportGuard, Replaced } from './export-guard.ts';
import { encodePng, encodePngStrips } from './png-encoder.ts';
import { writeAllOrNone, type WriteControl } from './write-files.ts';

/** To compare a file, a preview must make it. With more than this, it would be as slow as the export. */
const MOST_COMPARED_FILES = 20;

export interface ExportControl extends Omit<WriteControl, 'beforeMoving'> {
  /** The file that the pack was loaded from. */
  source?: string;
  /** Protects the files in the folder that no export wrote. */
  guard?: ExportGuard;
}

export interface ExportResult extends ExportSummary {
  replaced?: Replaced;
}

/** What `runExport` would write and warn of. It touches no file. */
export function previewExport(pack: Pack, options: ExportOptions): ExportSummary {
  return planExport(exporterFor(options.format, pack), pack, options, exportHost(pack)).summary;
}

/** Which of the export's files are in the guard's folder already. One that the export would not change is its own. */
export async function existingFiles(pack: Pack, options: ExportOptions, guard: ExportGuard): Promise<ExistingFiles> {
  const { summary, files } = planExport(exporterFor(options.format, pack), pack, options, exportHost(pack));
  const existing = await guard.existing(summary.files);
  if (existing.foreign.length > MOST_COMPARED_FILES) return existing;
  const made = new Map<string, string>();
  for (const file of files) if (existing.foreign.includes(file.name)) made.set(file.name, digestOf(await file.bytes()));
  const { own, foreign } = await guard.existing(existing.foreign, made);
  return { own: [...existing.own, ...own], foreign };
}

/** Writes an export into `folder`, which is made if need be. A failure leaves the folder as it was. */
export async function runExport(
  pack: Pack,
  options: ExportOptions,
  folder: string,
  { source, guard, ...control }: ExportControl = {},
): Promise<ExportResult> {
  await enableScriptsFor(pack);
  const { summary, files } = planExport(exporterFor(options.format, pack), pack, options, exportHost(pack));
  requireSomethingToWrite(summary, options.format);
  const inputs = [...pack.images.map(({ path }) => path), ...(source ? [source] : [])];
  const originals = new Set(inputs.flatMap((path) => identityOf(path) ?? []));
  const made = new Map<string, string>();
  const wrapped = files.map((file) => digesting(made, protecting(originals, file, folder)));
  const result: ExportResult = { ...summary };
  const beforeMoving = async (): Promise<void> => {
    result.replaced = await guard?.clearWayFor(made);
  };
  await writeAllOrNone(folder, wrapped, { ...control, beforeMoving });
  await guard?.remember(made);
  return result;
}

/** Notes the digest of the file's bytes when they are made. */
function digesting(digests: Map<string, string>, file: ExportFile): ExportFile {
  return {
    name: file.name,
    async bytes(progress) {
      const bytes = await file.bytes(progress);
      digests.set(file.name, digestOf(bytes));
      return bytes;
    },
  };
}

export function exportHost(pack: Pack): ExportHost {
  return {
    art: loadArt(pack),
    encodePng,
    encodePngStrips,
    deflate,
    gzip,
    fileExists: existsSync,
    readFile: readBytes,
    playerTemplate: ({ withScripts }) =>
      decodeText(readBytes(withScripts ? resources.scriptPlayerPage : resources.playerPage)),
    notationFont: () => readBytes(resources.notationFont),
  };
}

/** An export into the designer's own folder must not replace what the pack was made from. */
function protecting(originals: ReadonlySet<string>, file: ExportFile, folder: string): ExportFile {
  const target = absolutePath(join(folder, file.name));
  if (!originals.has(identityOf(target) ?? '')) return file;
  return {
    name: file.name,
    async bytes(progress) {
      const bytes = await file.bytes(progress);
      if (readFileSync(target).equals(bytes)) return bytes;
      throw new InputError(msg('the export would replace this file, which it is made from; choose another folder'), [
        target,
      ]);
    },
  };
}

/** The same for every path that leads to one file, whatever its letter case or links. */
function identityOf(path: string): string | undefined {
  return existsSync(path) ? realpathSync.native(path) : undefined;
}
