import { within } from '../../../shared/errors.ts';
import { findImporter, importerFor } from '../../../shared/formats/registry.ts';
import { msg, type Localizable } from '../../../shared/messages.ts';
import { requireOpenable } from '../../../shared/pack/integrity.ts';
import { joinPack } from '../../../shared/pack/join.ts';
import { createPack } from '../../../shared/pack/model.ts';
import type { ParsedPack } from '../../../shared/pack/read.ts';
import { contentUid } from '../../../shared/pack/uids.ts';
import { extname, parse } from '../../../shared/paths.ts';
import type { Imported, ImportSource } from '../../../shared/puzzles/file-format.ts';
import { openPack } from '../../../shared/puzzles/pack-file.ts';
import { kindNamed, kinds } from '../../../shared/puzzles/registry.ts';
import { chosenPath, packFolder } from '../locations.ts';
import { readBytes } from '../read.ts';
import { readImage } from './art.ts';
import { inflate } from './compression.ts';

export interface ImportOptions {
  /** For files that do not say which kind of level they hold. */
  kind?: string;
}

/** The levels of all the files, other packs included, in order. If any file fails, nothing is returned. */
export function importFiles(
  paths: readonly string[],
  { kind }: ImportOptions = {},
): Required<Omit<Imported, 'doubts'>> {
  if (kind !== undefined) kindNamed(kind);
  let pack = createPack('');
  const notes: Localizable[] = [];
  for (const path of paths) {
    const bytes = readBytes(path);
    within(path, () => {
      const imported = importFile(chosenPath(path), bytes, kind);
      const joined = joinPack(pack, { definitions: [], ...imported }, kinds);
      requireOpenable(joined.pack, kinds, pack);
      pack = joined.pack;
      for (const note of [...imported.notes, ...(imported.doubts ?? []).map(({ message }) => message), ...joined.notes])
        notes.push(msg('{place}: {rest}', { place: parse(path).base, rest: note }));
    });
  }
  return { levels: pack.levels, tilesets: pack.tilesets, definitions: pack.definitions, images: pack.images, notes };
}

/** Reads a pack, or makes one of any file that can be imported without naming a kind. */
export function loadPack(path: string): ParsedPack {
  if (!findImporter(path)) {
    const bytes = readBytes(path);
    return within(path, () => openPack(bytes, { folder: packFolder(path) }));
  }
  const { notes, ...content } = importFiles([path]);
  return { pack: { name: parse(path).name, ...content }, notes };
}

export function importSource(path: string, bytes: Uint8Array, kind?: string): ImportSource {
  return { path, bytes, kind, inflate, readImage, readFile: readBytes };
}

function importFile(path: string, bytes: Uint8Array, kind: string | undefined): Imported {
  if (extname(path).toLowerCase() === '.tilepack') {
    const { pack, notes } = openPack(bytes, { folder: packFolder(path) });
    return { ...pack, notes };
  }
  const read = importerFor(path).read(importSource(path, bytes, kind));
  // Only a pack says which level a level is. Any other file's is known by its content.
  const imported = { ...read, levels: read.levels.map((level) => ({ ...level, uid: contentUid(level) })) };
  const other = imported.levels.find((level) => kind !== undefined && level.kind !== kind);
  if (!other) return imported;
  return { ...imported, notes: [...imported.notes, `This file holds ${other.kind} levels, not ${kind} ones.`] };
}
