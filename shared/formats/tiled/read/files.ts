import { within } from '../../../errors.ts';
import { parseJsonText } from '../../../json.ts';
import { dirname, resolve } from '../../../paths.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { decodeImport } from '../../../text.ts';
import { readXml } from '../../../xml.ts';
import { syntaxOf } from '../model.ts';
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

/** Reads a tileset or a template that the map refers to. Errors from `read` name that file. */
export function readLinked<Value>(source: ImportSource, reference: string, read: (file: TiledFile) => Value): Value {
  const path = linkedPath(source.path, reference);
  const bytes = source.readFile(path);
  return within(reference, () => read(parseTiledFile(path, bytes, source.encoding)));
}
