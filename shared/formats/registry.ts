import { strFromU8 } from 'fflate';
import { InputError } from '../errors.ts';
import { msg } from '../messages.ts';
import { definitionsOf, emptyContext, type PackContext } from '../pack/context.ts';
import { extname } from '../paths.ts';
import type { Exporter, Importer } from '../puzzles/file-format.ts';
import { kinds } from '../puzzles/registry.ts';
import { formatScriptType } from '../sandbox/format-script.ts';
import { htmlExporter } from './html/index.ts';
import { jsonExporter } from './json/index.ts';
import { ldtkImporter } from './ldtk/index.ts';
import { pngExporter } from './png.ts';
import { scriptExporter } from './script.ts';
import { csvExporter, textImporter } from './text/index.ts';
import { tiledImporter, tiledWorldImporter, tmjExporter, tmxExporter } from './tiled/index.ts';

const RECOGNIZED_BYTES = 65_536;

const byRank = (a: { rank: number }, b: { rank: number }): number => a.rank - b.rank;

export const importers: readonly Importer[] = [tiledImporter, tiledWorldImporter, textImporter, ldtkImporter]
  .concat(kinds.flatMap((kind) => kind.importers ?? []))
  .sort(byRank);

export const exporters: readonly Exporter[] = [
  jsonExporter,
  htmlExporter,
  pngExporter,
  tmxExporter,
  tmjExporter,
  csvExporter,
]
  .concat(kinds.flatMap((kind) => kind.exporters ?? []))
  .sort(byRank);

/** A kind's own formats hold no other kind. */
export function servesKind(format: string, kind: string): boolean {
  const owner = kinds.find((each) => each.exporters?.some((own) => own.format === format));
  return !owner || owner.name === kind;
}

export const importExtensions: readonly string[] = importers.flatMap(({ extensions }) => extensions);

export function findImporter(path: string): Importer | undefined {
  const extension = extname(path).slice(1).toLowerCase();
  return importers.find(({ extensions }) => extensions.includes(extension));
}

/** Many formats are saved as `.txt` or `.json`, so the start of such a file may say which one it is. */
export function recognizedImporter(path: string, read: () => Uint8Array): Importer | undefined {
  if (!/\.(txt|json)$/i.test(path)) return undefined;
  // The characters that are kept are the same in every encoding.
  const start = strFromU8(read().subarray(0, RECOGNIZED_BYTES), true).replace(/[^\t-~]/g, '');
  // A JSON object is treated as a Tiled file, whatever its strings contain.
  return /^\s*\{\s*"/.test(start) ? undefined : importers.find((importer) => importer.recognizes?.(start));
}

export function importerFor(path: string, bytes?: Uint8Array): Importer {
  const importer = (bytes && recognizedImporter(path, () => bytes)) ?? findImporter(path);
  if (importer) return importer;
  throw new InputError(
    msg('this type of file cannot be imported; use {extensions}, or a script that reads it', {
      extensions: importExtensions.map((end) => `.${end}`),
    }),
  );
}

/** The built-in formats, and then those of the pack's scripts. */
export function exportersIn(context: PackContext): Exporter[] {
  const scripts = definitionsOf(context, formatScriptType).filter(({ data }) => data.writes);
  return [...exporters, ...scripts.map(scriptExporter)];
}

export function exporterFor(format: string, context: PackContext = emptyContext): Exporter {
  const exporter = exportersIn(context).find((candidate) => candidate.format === format);
  if (exporter) return exporter;
  throw new InputError(
    msg('"{format}" is not an export format; use {formats}', {
      format,
      formats: exporters.map((known) => known.format),
    }),
  );
}
