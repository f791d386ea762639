import { dirname, extname, parse, resolve } from 'pathe';
import { within } from '../../../shared/errors.ts';
import type { Imported, ImportSource } from '../../../shared/formats/contract.ts';
import { findImporter, importerFor } from '../../../shared/formats/registry.ts';
import { readPack } from '../../../shared/pack/file.ts';
import { requireOpenable } from '../../../shared/pack/integrity.ts';
import { joinPack } from '../../../shared/pack/join.ts';
import { createPack, type Pack } from '../../../shared/pack/model.ts';
import { kindNamed } from '../../../shared/puzzles/registry.ts';
import { readBytes } from '../read.ts';
import { readImage } from './art.ts';
import { inflate } from './compression.ts';

export interface ImportOptions {
  /** For files that do not say which kind of level they hold. */
  kind?: string;
}

/** The levels of all the files, other packs included, in order. If any file fails, nothing is returned. */
export function importFiles(paths: readonly string[], { kind }: ImportOptions = {}): Imported {
  if (kind !== undefined) kindNamed(kind);
  let pack = createPack('');
  const notes: string[] = [];
  for (const path of paths) {
    const bytes = readBytes(path);
    within(path, () => {
      const imported = importFile(resolve(path), bytes, kind);
      const joined = joinPack(pack, imported);
      requireOpenable(joined.pack, pack);
      pack = joined.pack;
      for (const note of [...imported.notes, ...joined.notes]) notes.push(`${parse(path).base}: ${note}`);
    });
  }
  return { levels: pack.levels, tilesets: pack.tilesets, images: pack.images, notes };
}

/** Reads a pack, or makes one of any file that can be imported without naming a kind. */
export function loadPack(path: string): { pack: Pack; notes: string[] } {
  if (!findImporter(path)) {
    const bytes = readBytes(path);
    return { pack: within(path, () => readPack(bytes, { folder: dirname(resolve(path)) })), notes: [] };
  }
  const { notes, ...content } = importFiles([path]);
  return { pack: { name: parse(path).name, ...content }, notes };
}

export function importSource(path: string, bytes: Uint8Array, kind?: string): ImportSource {
  return { path, bytes, kind, inflate, readImage, readFile: readBytes };
}

function importFile(path: string, bytes: Uint8Array, kind: string | undefined): Imported {
  if (extname(path).toLowerCase() === '.tilepack') return { ...readPack(bytes, { folder: dirname(path) }), notes: [] };
  const imported = importerFor(path).read(importSource(path, bytes, kind));
  const other = imported.levels.find((level) => kind !== undefined && level.kind !== kind);
  if (!other) return imported;
  return { ...imported, notes: [...imported.notes, `This file holds ${other.kind} levels, not ${kind} ones.`] };
}
