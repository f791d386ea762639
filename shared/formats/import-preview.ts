import { describeError, InputError } from '../errors.ts';
import type { Size } from '../grid/grid.ts';
import type { Localizable } from '../messages.ts';
import { basename } from '../paths.ts';
import type { ImportOptions } from '../puzzles/file-format.ts';
import type { GridDoubt, GridSymbol } from '../puzzles/grid-symbols.ts';
import { kindNamed } from '../puzzles/registry.ts';
import { decodeImport, needsEncoding } from '../text.ts';
import { importFrom, type ImportHost } from './import.ts';
import { findImporter } from './registry.ts';
import { surveyGrid } from './text/grid-text.ts';
import { textImporter } from './text/index.ts';

const SHOWN: Size = { width: 32, height: 16 };
const NAMED_LEVELS = 100;

export interface GridPreview extends Size {
  file: string;
  /** The words in the grid's top left part. */
  rows: string[][];
  symbols: GridSymbol[];
}

/** What an import would give, small enough to cross threads at every change of an option. */
export interface ImportPreview {
  /** Includes grids that cannot be imported yet, such as one with an unknown symbol. */
  grids: GridPreview[];
  /** The names of the first levels. They show whether the encoding is right. */
  names: string[];
  levelCount: number;
  doubts: GridDoubt[];
  refusal?: Localizable;
  /** The name of the file that was refused, if that was for its encoding. */
  misencoded?: string;
}

export function previewFrom(host: ImportHost, paths: readonly string[], options: ImportOptions): ImportPreview {
  const grids = paths
    .filter((path) => findImporter(path) === textImporter)
    .flatMap((path) => previewGrid(host, path, options));
  try {
    const { levels, doubts } = importFrom(host, paths, options);
    return {
      grids,
      names: levels.slice(0, NAMED_LEVELS).map(({ name, id }) => name || id),
      levelCount: levels.length,
      doubts,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const misencoded = needsEncoding(error) ? basename(error.where[0]) : undefined;
    return { grids, names: [], levelCount: 0, doubts: [], refusal: describeError(error), misencoded };
  }
}

function previewGrid(
  host: ImportHost,
  path: string,
  { kind, encoding, symbols: choices }: ImportOptions,
): GridPreview[] {
  if (kind === undefined) return [];
  try {
    const { rows, symbols } = surveyGrid(decodeImport(host.readFile(path), encoding), kindNamed(kind), choices);
    const shown = rows.slice(0, SHOWN.height).map(({ words }) => words.slice(0, SHOWN.width));
    return [{ file: basename(path), width: rows[0].words.length, height: rows.length, rows: shown, symbols }];
  } catch (error) {
    // The import itself says why there is no grid to show.
    if (error instanceof InputError) return [];
    throw error;
  }
}
