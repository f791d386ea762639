import type { Sheet } from '../../../autotile/sheet.ts';
import type { ImageRef, Level, Pack, PackContent } from '../../model.ts';
import type { ArtItem, ArtList } from '../art-lists.ts';

/** Where an imported level came from. */
export interface Origin {
  path: string;
  /** Its id in that file. */
  id: string;
  /** Only for a level of a pack. */
  packName?: string;
  /** Only for a level that a format script read. */
  stated?: StatedFields;
}

/** The fields that a file states for a level, named as in the JSON export. An update leaves other fields alone. */
export interface StatedFields {
  fields: string[];
  rules: string[];
}

export interface Incoming extends PackContent {
  /** By the level's uid. A level without one, such as pasted text, is always new. */
  origins: Readonly<Partial<Record<string, Origin>>>;
}

export interface DrawnSheet {
  sheet: Sheet;
  image: ImageRef;
}

/** What an import needs to know that the pack layer cannot find out. */
export interface ImportHost {
  /** Whether an imported image shows what one of the pack's does, wherever their files lie. */
  isSamePicture(ours: ImageRef, theirs: ImageRef): boolean;
  /** Whether each tile of our sheet is in the same slot of theirs, which may be cut in another way and have more rows. */
  hasSameTiles(ours: DrawnSheet, theirs: DrawnSheet): boolean;
  /** For a format that holds only part of a level; undefined for one that holds nearly all. */
  roundTrip(origin: Origin): RoundTrip | undefined;
  /** For a format that holds nearly all: the imported level, with the uids that its parts have in ours. */
  recognize(ours: Level, theirs: Level, pack: Pack): Level;
  /** Whether the file has the name that an export of this level would have. */
  isFileOf(origin: Origin, level: Level): boolean;
}

/** The level as it comes back from a file of one format. Undefined if the format cannot hold it. */
export type RoundTrip = (level: Level) => Level | undefined;

export type Action = 'update' | 'add' | 'skip';

interface OfferBase {
  /** Distinct within one import. */
  key: string;
  suggested: Action;
}

export interface LevelOffer extends OfferBase {
  subject: 'level';
  ours: Level;
  theirs: Level;
  /** What `update` would make of ours. */
  updated: Level;
  origin: Origin;
}

export interface ArtOffer extends OfferBase {
  subject: ArtList['subject'];
  /** Absent for a built-in picture that only their pack replaces. */
  ours?: ArtItem;
  theirs: ArtItem;
}

export type Offer = LevelOffer | ArtOffer;

export interface ImportPlan {
  /** What was imported, with the pack's ids for everything that the pack has too. */
  content: PackContent;
  /** The items that the pack has in a different version. */
  offers: Offer[];
  /** Levels that the pack does not have. */
  added: Level[];
  /** How many levels the pack already has as they are. */
  unchanged: number;
  /** Its levels come from another game, whose pictures they keep. */
  isOtherPack: boolean;
}
