import { extname } from 'pathe';
import { InputError } from '../errors.ts';
import type { Exporter, Importer } from './contract.ts';
import { fenExporter, fenImporter } from './fen.ts';
import { htmlExporter } from './html/index.ts';
import { jsonExporter } from './json/index.ts';
import { ldtkImporter } from './ldtk.ts';
import { mbfExporter, mbfImporter } from './mbf.ts';
import { plistExporter, plistImporter } from './plist.ts';
import { pngExporter } from './png.ts';
import { csvExporter, textImporter } from './text/index.ts';
import { tiledImporter, tmjExporter, tmxExporter } from './tiled/index.ts';

export const importers: readonly Importer[] = [
  tiledImporter,
  textImporter,
  plistImporter,
  fenImporter,
  ldtkImporter,
  mbfImporter,
];

/** In the order that the export dialog lists them. */
export const exporters: readonly Exporter[] = [
  jsonExporter,
  htmlExporter,
  pngExporter,
  tmxExporter,
  tmjExporter,
  plistExporter,
  csvExporter,
  fenExporter,
  mbfExporter,
];

export const importExtensions: readonly string[] = importers.flatMap(({ extensions }) => extensions);

export function findImporter(path: string): Importer | undefined {
  const extension = extname(path).slice(1).toLowerCase();
  return importers.find(({ extensions }) => extensions.includes(extension));
}

export function importerFor(path: string): Importer {
  const importer = findImporter(path);
  if (importer) return importer;
  throw new InputError(
    `this type of file cannot be imported; use ${importExtensions.map((end) => `.${end}`).join(', ')}`,
  );
}

export function exporterFor(format: string): Exporter {
  const exporter = exporters.find((candidate) => candidate.format === format);
  if (exporter) return exporter;
  throw new InputError(`"${format}" is not an export format; use ${exporters.map((known) => known.format).join(', ')}`);
}
