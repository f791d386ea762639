import { describeError, InputError, LimitError, within } from '../../../errors.ts';
import { parseJsonText } from '../../../json.ts';
import type { Localizable } from '../../../messages.ts';
import { dirname, resolve } from '../../../paths.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { decodeImport } from '../../../text.ts';
import { readXml } from '../../../xml.ts';
import { embeddedPath } from '../embedded-images.ts';
import { syntaxOf, type Json } from '../model.ts';
import { fromXml } from './from-xml.ts';
import { withLists } from './old-json.ts';

export interface TiledFile {
  path: string;
  bytes: Uint8Array;
  /** In the shape of Tiled's JSON form. */
  json: unknown;
}

export function parseTiledFile(path: string, bytes: Uint8Array, encoding: string | undefined): TiledFile {
  const text = decodeImport(bytes, encoding);
  return { path, bytes, json: syntaxOf(path) === 'xml' ? fromXml(readXml(text)) : withLists(parseJsonText(text)) };
}

/** Where a reference that is written in the file `from` leads. */
export function linkedPath(from: string, reference: string): string {
  return resolve(dirname(from), reference);
}

/** The path of the image of a tileset, a tile or an image layer in the file `from`, if it has one. */
export function imagePath(from: string, part: Json & { image?: string }): string | undefined {
  return part.image ? linkedPath(from, part.image) : embeddedPath(from, part);
}

/**
 * Reads a tileset or a template that the map refers to. Errors from `read` name that file. As in Tiled, a file that is
 * not there does not stop the import: `standIn` gives what takes its place.
 */
export function readLinked<Value>(
  source: ImportSource,
  reference: string,
  read: (file: TiledFile) => Value,
  standIn: (reason: Localizable) => Value,
): Value {
  const path = linkedPath(source.path, reference);
  let bytes: Uint8Array;
  try {
    bytes = source.readFile(path);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof LimitError) throw error;
    return standIn(describeError(error));
  }
  return within(reference, () => read(parseTiledFile(path, bytes, source.encoding)));
}
