import { InputError } from '../errors.ts';
import { msg, type Localizable } from '../messages.ts';
import type { ImportOptions } from '../puzzles/file-format.ts';
import { kinds } from '../puzzles/registry.ts';
import { encodeText } from '../text.ts';
import { previewFrom, type ImportPreview } from './import-preview.ts';
import { importFrom, type ImportedFiles, type ImportHost } from './import.ts';
import { importers } from './registry.ts';

/** Becomes the level's id, which names its files. */
const NAME = 'Pasted';

/** One way to read a text. */
export interface TextReading {
  label: Localizable;
  /** That of a file in this format. */
  extension: string;
  kind?: string;
  preview: ImportPreview;
}

export interface TextImport {
  text: string;
  extension: string;
  options: ImportOptions;
}

/** Tries every format, and a grid as every kind. */
export function tryReadings(text: string): TextReading[] {
  const bytes = encodeText(text);
  return importers.flatMap(({ label, extensions: [extension], kind: needs }) =>
    (needs === 'required' ? kinds.filter((each) => each.text) : [undefined]).map((kind) => ({
      label: kind ? msg('{kind} grid', { kind: kind.label }) : label,
      extension,
      kind: kind?.name,
      preview: previewFrom(...asFile(bytes, extension), { kind: kind?.name }),
    })),
  );
}

export function previewText({ text, extension, options }: TextImport): ImportPreview {
  return previewFrom(...asFile(encodeText(text), extension), options);
}

export function importText({ text, extension, options }: TextImport): ImportedFiles {
  // Without an origin, it is never taken for another version of a level in the pack.
  return { ...importFrom(...asFile(encodeText(text), extension), options), origins: {} };
}

/** A disk that has only this one file, and the file's path. */
function asFile(bytes: Uint8Array, extension: string): [ImportHost, string[]] {
  const path = `${NAME}.${extension}`;
  const needsFile = (): never => {
    throw new InputError(msg('it needs other files, so import it as a file'));
  };
  const host: ImportHost = {
    locate: (name) => `/${name}`,
    packFolder: () => '/',
    readFile: (name) => (name === path ? bytes : needsFile()),
    readImage: needsFile,
    inflate: needsFile,
  };
  return [host, [path]];
}
