import type { Sheet } from '../../autotile/sheet.ts';
import { InputError } from '../../errors.ts';
import type { MapEdit } from '../../map/editing/paint.ts';
import { isMap } from '../../map/format.ts';
import type { MapLevel } from '../../map/settings.ts';
import { findTiledFile } from '../../map/tiled-file.ts';
import { msg } from '../../messages.ts';
import type { PackEdit } from '../../pack/pack-edit.ts';
import { basename, dirname, join, relative, resolve } from '../../paths.ts';
import type { ExportContext, ImportSource } from '../../puzzles/file-format.ts';
import { isEmbedded } from './embedded-images.ts';
import { fileChecksum, sheetFingerprint } from './fingerprint.ts';
import { syntaxOf, type Json } from './model.ts';
import { noteOf, type Notes } from './rest.ts';
import { FileNames } from './write/file-names.ts';
import { encodeLikeBefore } from './write/like-before.ts';
import { planMap } from './write/map.ts';
import type { Destination } from './write/model.ts';
import { numberingOf, withNumbers, type Numbering } from './write/numbering.ts';
import { SharedTilesets } from './write/tilesets.ts';

export interface SavedFile {
  path: string;
  bytes: Uint8Array;
  /** The file's checksum when the pack last read or wrote it. Undefined if it never has. */
  lastChecksum: string | undefined;
}

/** What the pack must remember once the files are written. It is plain data. */
export interface SaveBackRecord {
  /** The level's uid. */
  level: string;
  numbering: Numbering;
  checksums: Record<string, string>;
  /** By the sheet's id. */
  sheets: Record<string, Notes['$file']>;
}

const TILED_FILE = /\.(tmx|tmj|tsx|tsj|json|xml)$/i;

/**
 * The files that put a level back where it came from, with the map last. A linked tileset is among them only if it was
 * edited. Images and templates stay where they are, and the map goes on linking to them.
 */
export function planSaveBack(
  uid: string,
  context: ExportContext & Pick<ImportSource, 'inflate'>,
): { files: SavedFile[]; record: SaveBackRecord } {
  const level = context.allLevels.find((each) => each.uid === uid);
  const source = level && findTiledFile(level, context.art)?.data;
  if (!level || !isMap(level) || !source) throw new InputError(msg('this level did not come from a Tiled map'));
  const folder = dirname(source.path);
  const tilesets = new SharedTilesets(context, new FileNames().drawnImage);
  const linked = new Map<Sheet, string>();
  const destination: Destination = {
    syntax: syntaxOf(source.path),
    keepsEncoding: true,
    image: ({ path }) => imageLink(folder, path),
    tileset(sheet, ownLink) {
      const link = ownLink ?? (isEmbeddedIn(level, sheet) ? undefined : linkElsewhere(sheet, folder, context));
      if (link !== undefined) linked.set(sheet, resolve(folder, link));
      return link;
    },
    template: (reference) => reference,
  };
  const encode = (file: Json, path: string): Uint8Array =>
    encodeLikeBefore(
      file,
      path,
      context.fileExists(requireTiledFile(path)) ? context.readFile(path) : undefined,
      context.inflate,
    );
  const map = encode(planMap(level, tilesets, destination, context)()(), source.path);

  const record: SaveBackRecord = { level: uid, numbering: numberingOf(level), checksums: {}, sheets: {} };
  const sheetFiles = [...linked].flatMap(([sheet, path]) => {
    const [file, fingerprint, syntax] = [noteOf(sheet, '$file'), sheetFingerprint(sheet), syntaxOf(path)];
    if (file?.fingerprint === fingerprint) return [];
    const described = tilesets.source(sheet).describe(syntax, (image) => imageLink(dirname(path), image.path));
    const bytes = encode({ ...described, type: 'tileset' }, path);
    record.sheets[sheet.id] = { name: basename(path), checksum: fileChecksum(bytes), fingerprint };
    return { path, bytes, lastChecksum: file?.checksum };
  });
  const beside = (name: string, bytes: Uint8Array): SavedFile => {
    record.checksums[name] = fileChecksum(bytes);
    return { path: join(folder, name), bytes, lastChecksum: source.checksums[name] };
  };
  const images = tilesets.drawn.map((tileset) => beside(tileset.fileName, context.encodePng(tileset.draw())));
  return { files: [...sheetFiles, ...images, beside(basename(source.path), map)], record };
}

/** An image that lies inside its file stays there, and has no link. */
function imageLink(folder: string, path: string): string {
  return isEmbedded(path) ? '' : relative(folder, path);
}

function requireTiledFile(path: string): string {
  if (!TILED_FILE.test(path)) throw new InputError(msg('this is not a Tiled map or tileset'), [path]);
  return path;
}

function isEmbeddedIn({ settings }: MapLevel, { id }: Sheet): boolean {
  return settings.tiledSheets?.some(({ tileset }) => tileset === id) ?? false;
}

/** A tileset that is new to a map is written as a link too, if another map in the pack has the path to its file. */
function linkElsewhere({ id }: Sheet, folder: string, { allLevels, art }: ExportContext): string | undefined {
  for (const level of allLevels.filter(isMap)) {
    const link = level.settings.tiledSheets?.find(({ tileset }) => tileset === id)?.link;
    const path = link && findTiledFile(level, art)?.data.path;
    if (link && path) return relative(folder, resolve(dirname(path), link));
  }
  return undefined;
}

/** Gives new layers and objects the ids that they now have in the file, and notes the files' new contents. */
export function recordSaveBack(edit: PackEdit, { level: uid, numbering, checksums, sheets }: SaveBackRecord): void {
  const level = edit.pack.levels.find((each) => each.uid === uid);
  const file = findTiledFile({ uid }, edit.context);
  if (!level || !file) return;
  edit.level(level.id, (map: MapEdit) => map.update({ settings: withNumbers(map.level, numbering) }));
  const saved = { ...file, data: { ...file.data, checksums: { ...file.data.checksums, ...checksums } } };
  edit.update({ definitions: edit.pack.definitions.map((definition) => (definition === file ? saved : definition)) });
  if (Object.keys(sheets).length === 0) return;
  const tilesets = edit.pack.tilesets.map((tileset) =>
    tileset.type === 'sheet' && Object.hasOwn(sheets, tileset.id)
      ? { ...tileset, tiled: { ...tileset.tiled, $file: sheets[tileset.id] } }
      : tileset,
  );
  edit.update({ tilesets });
}
