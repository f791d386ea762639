import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'pathe';
import { InputError } from '../../../shared/errors.ts';
import type { ExportFile } from '../../../shared/formats/contract.ts';
import {
  planExport,
  requireSomethingToWrite,
  type ExportHost,
  type ExportOptions,
  type ExportSummary,
} from '../../../shared/formats/export-plan.ts';
import { exporterFor } from '../../../shared/formats/registry.ts';
import type { Pack } from '../../../shared/pack/model.ts';
import { decodeText } from '../../../shared/text.ts';
import { readBytes } from '../read.ts';
import { resources } from '../resources.ts';
import { loadArt } from './art.ts';
import { deflate } from './compression.ts';
import { encodePng, encodePngStrips } from './png-encoder.ts';
import { writeAllOrNone, type WriteControl } from './write-files.ts';

/** What `runExport` would write and warn of. It touches no file. */
export function previewExport(pack: Pack, options: ExportOptions): ExportSummary {
  return planExport(exporterFor(options.format), pack, options, exportHost(pack)).summary;
}

/** Writes an export into `folder`, which is made if need be. A failure leaves the folder as it was. */
export async function runExport(
  pack: Pack,
  options: ExportOptions,
  folder: string,
  control: WriteControl = {},
): Promise<ExportSummary> {
  const { summary, files } = planExport(exporterFor(options.format), pack, options, exportHost(pack));
  requireSomethingToWrite(summary, options.format);
  const guarded = files.map((file) => sparingOwnImages(file, resolve(folder, file.name), pack));
  await writeAllOrNone(folder, guarded, control);
  return summary;
}

function exportHost(pack: Pack): ExportHost {
  const playerTemplate = (): string => decodeText(readBytes(resources.playerPage));
  return { art: loadArt(pack), encodePng, encodePngStrips, deflate, playerTemplate };
}

/** An export into the folder of the designer's art must not replace that art. */
function sparingOwnImages(file: ExportFile, target: string, { images }: Pack): ExportFile {
  const isOwn = images.some(({ path }) => resolve(path).toLowerCase() === target.toLowerCase());
  if (!isOwn || !existsSync(target)) return file;
  return {
    name: file.name,
    async bytes() {
      const bytes = await file.bytes();
      if (readFileSync(target).equals(bytes)) return bytes;
      throw new InputError('the export would replace this image, which the pack uses; choose another folder', [target]);
    },
  };
}
