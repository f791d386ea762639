import { InputError, within } from '../../../shared/errors.ts';
import { previewFrom, type ImportPreview } from '../../../shared/formats/import-preview.ts';
import { importFrom, type ImportedFiles, type ImportHost } from '../../../shared/formats/import.ts';
import { findImporter, recognizedImporter } from '../../../shared/formats/registry.ts';
import { msg } from '../../../shared/messages.ts';
import type { ParsedPack } from '../../../shared/pack/read.ts';
import { extname, parse } from '../../../shared/paths.ts';
import type { ImportOptions } from '../../../shared/puzzles/file-format.ts';
import { openPack } from '../../../shared/puzzles/pack-file.ts';
import { chosenPath, packFolder } from '../locations.ts';
import { listFiles, readBytes } from '../read.ts';
import { readImage } from './art.ts';
import { inflate } from './compression.ts';

export const disk: ImportHost = { locate: chosenPath, packFolder, readFile: readBytes, listFiles, readImage, inflate };

export function importFiles(
  paths: readonly string[],
  options: ImportOptions = {},
  onProgress?: (done: number, total: number) => void,
): ImportedFiles {
  return importFrom(disk, paths, options, onProgress);
}

export function previewImport(paths: readonly string[], options: ImportOptions): ImportPreview {
  return previewFrom(disk, paths, options);
}

/** Whether the file is a grid, which does not say what kind of level it holds. */
export function isGrid(path: string): boolean {
  return findImporter(path)?.kind === 'required' && !recognizedImporter(path, () => readBytes(path));
}

/** Reads a pack, or makes one of any file that can be imported without naming a kind. It is the same in every language. */
export function loadPack(path: string): ParsedPack {
  if (!findImporter(path)) {
    const bytes = readBytes(path);
    // Advice on its encoding would not help with a picture.
    if (extname(path).toLowerCase() !== '.tilepack' && bytes.includes(0))
      throw new InputError(msg('this is neither a pack nor a file that can be imported'), [path]);
    return within(path, () => openPack(bytes, { folder: packFolder(path) }));
  }
  const { levels, tilesets, definitions, images, notes } = importFiles([path], { ignoresLanguage: true });
  return { pack: { name: parse(path).name, levels, tilesets, definitions, images }, notes };
}
