import type { Bitmap } from '../draw/scene.ts';
import type { Size } from '../grid/grid.ts';
import type { Localizable } from '../messages.ts';
import type { PackArt, PackContext } from '../pack/context.ts';
import type { StatedFields } from '../pack/merge/updates/model.ts';
import type { Level, Pack } from '../pack/model.ts';
import type { FormatDefinition } from '../sandbox/format-script.ts';
import type { GridDoubt, SymbolChoices } from './grid-symbols.ts';
import type { PlayOptions } from './play-options.ts';
import type { GameDefinition } from './scripted/game.ts';

/** What the user says about the files, where they do not say it themselves. */
export interface ImportOptions {
  /** The kind of level that they hold. */
  kind?: string;
  /** Any name that TextDecoder knows. UTF-8 by default. */
  encoding?: string;
  /** What the symbols of a text grid are. */
  symbols?: SymbolChoices;
  /** The scripted games that the levels may belong to. */
  games?: GameDefinition[];
  /** The uid of the game whose legend is used to read text files. */
  game?: string;
  /** The script that reads the files. */
  format?: FormatDefinition;
  /** Gives the same levels in every language. Otherwise xiangqi levels get the notation of the user's. */
  ignoresLanguage?: boolean;
}

export interface ImportSource extends ImportOptions {
  /** Absolute, with forward slashes. */
  path: string;
  bytes: Uint8Array;
  /** Reads a file that this one refers to. Throws an InputError that names it. */
  readFile: (path: string) => Uint8Array;
  /** Like `readFile`, but decodes an image. */
  readImage: (path: string) => Bitmap;
  /** The names of the files in a folder. Absent where the text comes from no folder. */
  listFiles?: (folder: string) => string[];
  /** Expands zlib or gzip data. Throws an InputError if it is damaged, or as soon as it passes `limit` bytes. */
  inflate: (data: Uint8Array, limit: number) => Uint8Array;
}

/** Levels with the art that they need, and notes on what was left out or repaired. */
export interface Imported extends Pick<Pack, 'levels' | 'tilesets' | 'images'> {
  definitions?: Pack['definitions'];
  notes: Localizable[];
  doubts?: GridDoubt[];
  /** The levels keep their uids, as they may refer to each other. */
  hasUids?: boolean;
  /** The fields that were stated for each level, for formats in which that varies. */
  stated?: StatedFields[];
}

interface FileFormat {
  label: Localizable;
  /** Formats are listed by this, lowest first. */
  rank: number;
}

export interface Importer extends FileFormat {
  /** In lower case, without the dot. */
  extensions: readonly string[];
  /** Whether the user says which kind of level the file holds. */
  kind?: 'required' | 'optional';
  /**
   * A simpler format that is quick to write. It decides which parts of a level are updated when its file is imported
   * again.
   */
  updatesAs?: Importer;
  /** Whether a `.txt` or `.json` file that starts like this is in this format. Only the text's ASCII is reliable. */
  recognizes?(start: string): boolean;
  /** The kind that keeps the most of such a file, which the import dialog offers first. */
  usualKind?: string;
  /** Throws an InputError with the place and the cause. The caller adds the file's name. */
  read(source: ImportSource): Imported;
}

export interface ExportContext {
  /** Holds only the levels to write. */
  pack: Pack;
  /** The pack's other levels too, for references to them. */
  allLevels: readonly Level[];
  /** Also the context that kinds are given. */
  art: PackArt;
  /** Shrinks pictures; from above 0 to 1. */
  scale: number;
  /** For a format that can be played. */
  play?: PlayOptions;
  encodePng: (bitmap: Bitmap) => Uint8Array;
  /** Encodes a picture that arrives as full-width strips, top first, so that it is never in memory at once. */
  encodePngStrips: (size: Size, strips: Iterable<Bitmap>) => Promise<Uint8Array>;
  /** Compresses as zlib. */
  deflate: (data: Uint8Array) => Uint8Array;
  gzip: (data: Uint8Array) => Uint8Array;
  /** For copying the pack's images as they are. */
  fileExists: (path: string) => boolean;
  readFile: (path: string) => Uint8Array;
  /** The playable pack's page, without its data. */
  playerTemplate: (needs: { withScripts: boolean }) => string;
  /** An OpenType font with the characters of xiangqi's pieces and moves. */
  notationFont: () => Uint8Array;
}

/** Called with a file's progress, from 0 to 1. It rejects if the export has been cancelled. */
export type FileProgress = (share: number) => Promise<void>;

/** A file's bytes are made on demand, so that an export can be previewed and never holds all its files at once. */
export interface ExportFile {
  /** Made safe by the caller. */
  name: string;
  bytes(progress?: FileProgress): Uint8Array | Promise<Uint8Array>;
}

export interface Exporter extends FileFormat {
  /** As `--format` names it. */
  format: string;
  description: Localizable;
  /** Whether it uses the context's `scale`. */
  scalable?: boolean;
  /** Whether it uses the context's `play`. */
  playable?: boolean;
  /** The file names come from the user's script, so any name that had to change is reported. */
  reportsNames?: boolean;
  /** Why the format cannot hold this level at all, if so. */
  refusal?(level: Level, context: PackContext): Localizable | null;
  /** What this level has that the format leaves out, such as "walls". */
  omits?(level: Level): Localizable[];
  files(context: ExportContext): ExportFile[];
}
