import { within } from '../errors.ts';
import { msg, type Localizable } from '../messages.ts';
import { requireOpenable } from '../pack/integrity.ts';
import { joinPack } from '../pack/join.ts';
import { withoutRepeats } from '../pack/merge/updates/copies.ts';
import type { Origin } from '../pack/merge/updates/model.ts';
import { createPack, type Pack, type PackContent } from '../pack/model.ts';
import { withReferencesRenamed } from '../pack/references.ts';
import { contentUid } from '../pack/uids.ts';
import { basename, extname, parse } from '../paths.ts';
import type { Imported, ImportOptions, ImportSource } from '../puzzles/file-format.ts';
import type { GridDoubt } from '../puzzles/grid-symbols.ts';
import { openPack } from '../puzzles/pack-file.ts';
import { kindNamed, kinds } from '../puzzles/registry.ts';
import { readLevels } from '../puzzles/scripted/text.ts';
import { decodeImport, requireEncoding } from '../text.ts';
import { readJsonExport } from './json/read.ts';
import { findImporter, importerFor } from './registry.ts';
import { readWithScript } from './script.ts';
import { textImporter } from './text/index.ts';

/** What an import needs from the program that runs it. */
export interface ImportHost extends Pick<ImportSource, 'readFile' | 'listFiles' | 'readImage' | 'inflate'> {
  /** A path that the user gave, as an absolute one with forward slashes. */
  locate(path: string): string;
  /** The folder that a pack's image paths start from. */
  packFolder(path: string): string;
}

export interface ImportedFiles extends PackContent {
  /** What was left out or repaired. Each note names its file, and so does each doubt. */
  notes: Localizable[];
  doubts: GridDoubt[];
  /** By the level's uid. */
  origins: Record<string, Origin>;
}

/** The levels of all the files, other packs included, in order. If any file fails, nothing is returned. */
export function importFrom(
  host: ImportHost,
  paths: readonly string[],
  options: ImportOptions,
  onProgress?: (done: number, total: number) => void,
): ImportedFiles {
  if (options.kind !== undefined) kindNamed(options.kind);
  if (options.encoding !== undefined) requireEncoding(options.encoding);
  let pack = createPack('');
  const found: Omit<ImportedFiles, keyof PackContent> = { notes: [], doubts: [], origins: {} };
  for (const [index, path] of paths.entries()) {
    const bytes = host.readFile(path);
    const named = (rest: Localizable): Localizable => msg('{place}: {rest}', { place: basename(path), rest });
    within(path, () => {
      const fromPacks = { ...pack, levels: pack.levels.filter(({ uid }) => found.origins[uid].packName !== undefined) };
      const { packName, doubts = [], stated, ...imported } = readOne(host, path, bytes, options, fromPacks);
      const joined = joinPack(pack, { definitions: [], ...imported }, kinds, { isPack: packName !== undefined });
      requireOpenable(joined.pack, kinds, pack);
      joined.pack.levels.slice(pack.levels.length).forEach(({ uid }, at) => {
        found.origins[uid] = { path: host.locate(path), id: imported.levels[at].id, packName, stated: stated?.[at] };
      });
      pack = joined.pack;
      for (const note of [...imported.notes, ...joined.notes]) found.notes.push(named(note));
      for (const doubt of doubts) found.doubts.push({ ...doubt, message: named(doubt.message) });
    });
    onProgress?.(index + 1, paths.length);
  }
  const { levels, tilesets, definitions, images } = pack;
  return { levels, tilesets, definitions, images, ...found };
}

function readOne(
  host: ImportHost,
  path: string,
  bytes: Uint8Array,
  options: ImportOptions,
  earlier: Pack,
): Imported & { packName?: string } {
  if (extname(path).toLowerCase() === '.tilepack') {
    const { pack, notes } = openPack(bytes, { folder: host.packFolder(path) });
    const added = withoutRepeats(earlier, pack, kinds, host.readImage);
    return { ...added.pack, notes: [...notes, ...added.notes], packName: pack.name };
  }
  const { readFile, listFiles, readImage, inflate } = host;
  const source = { ...options, path: host.locate(path), bytes, readFile, listFiles, readImage, inflate };
  const read = readSource(source);
  // If the file gives a level no uid, the level's content decides it.
  const uids = read.levels.map((level) => (read.hasUids ? level.uid : contentUid(level)));
  const linked = withReferencesRenamed(read, kinds, {
    level: new Map(read.levels.map(({ uid }, at) => [uid, uids[at]])),
  });
  const imported = { ...linked, levels: linked.levels.map((level, at) => ({ ...level, uid: uids[at] })) };
  const { kind } = options;
  const other = imported.levels.find((level) => level.kind !== kind);
  if (kind === undefined || !other) return imported;
  const note = msg('This file holds {other} levels, not {kind} ones.', { other: other.kind, kind });
  return { ...imported, notes: [...imported.notes, note] };
}

function readSource(source: ImportSource): Imported {
  const { path, bytes, encoding, format } = source;
  if (format) return readWithScript(format, source);

  // A game's collections have all sorts of extensions, such as .xsb and .sok.
  const game = source.games?.find(({ uid }) => uid === source.game);
  if (game && (findImporter(path) ?? textImporter) === textImporter) {
    return {
      ...readLevels(decodeImport(bytes, encoding), game, parse(path).name),
      definitions: [game],
      tilesets: [],
      images: [],
    };
  }
  return (extname(path).toLowerCase() === '.json' && readJsonExport(source)) || importerFor(path, bytes).read(source);
}
