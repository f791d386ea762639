import type { Look, Scene } from '../draw/scene.ts';
import type { Localizable } from '../messages.ts';
import type { PackArt, PackContext } from '../pack/context.ts';
import type { LevelKind } from '../pack/kind.ts';
import type { Level, Pack } from '../pack/model.ts';
import type { Analysis, Report } from './analysis.ts';
import type { Comparing } from './comparing.ts';
import type { FieldReader } from './exported-fields.ts';
import type { Exporter, Importer } from './file-format.ts';
import type { Generation } from './generation.ts';
import type { GridVocabulary } from './grid-symbols.ts';
import type { Listing } from './listing.ts';
import type { Rules } from './rules.ts';
import type { Targeting } from './targeting.ts';

export type Cell = [x: number, y: number];

export interface Problem {
  /** An error prevents play. */
  severity: 'error' | 'warning';
  code: string;
  message: Localizable;
  cells: Cell[];
}

/** A level as a table of words, for text files, CSV and spreadsheets. */
export interface GridText<Settings = unknown> extends GridVocabulary {
  /** The rows are of one length, and each cell is the `word` of its meaning. Notes say what was repaired. */
  read(rows: readonly (readonly string[])[]): { level: Level<Settings>; notes: Localizable[] };
  write(level: Level<Settings>): string[][];
  /** What this level has that the table cannot hold, such as "jelly". */
  omits(level: Level<Settings>): Localizable[];
}

/** For a kind whose games go on from one level into another, as through the doors of maps. */
export interface Linking<Settings = unknown> {
  /**
   * Groups the kind's levels into those that are played as one game, each group in the pack's order. It must be quick.
   */
  groups(levels: readonly Level<Settings>[], context: PackContext): Level<Settings>[][];
  /** Whether the game that is played on this level begins in another of the context's `linked` levels. */
  beginsElsewhere(level: Level<Settings>, context: PackContext): boolean;
}

/** Everything that the core knows about a kind of level. It never branches on a kind's name. */
export interface Kind<
  Settings = unknown,
  State = unknown,
  Move = unknown,
  Event = unknown,
  Result extends Report = Report,
> extends LevelKind<Settings> {
  /** One line, for the New Level dialog. */
  description: Localizable;
  scene(level: Level<Settings>, art: PackArt, look: Look): Scene;
  check(level: Level<Settings>, context: PackContext): Problem[];
  /** Problems that depend on the pack's other levels. It runs on the window's thread, so it must be quick. */
  checkInPack?(level: Level<Settings>, pack: Pack): Problem[];
  linking?: Linking<Settings>;
  /**
   * One form for all settings that give the same games and the same reports. What has no effect, such as the skin, gets
   * its usual value, and an optional field that holds its default is undefined. It is only compared, never stored.
   */
  canonicalSettings?(settings: Settings, context: PackContext): Settings;
  /** Settings that a report depends on, but that change no game. */
  unplayedSettings?: readonly string[];
  /** None for a kind that is only painted and exported. */
  rules?: Rules<Settings, State, Move, Event>;
  analysis?: Analysis<Settings, Result>;
  /** For a kind whose levels can be generated along a difficulty curve. It needs rules and an analysis. */
  generation?: Generation<Settings>;
  targeting?: Targeting<Settings, Result>;
  text?: GridText<Settings>;
  comparing?: Comparing<Settings>;
  listing?: Listing<Settings, Result>;
  /** File formats that hold only this kind of level. */
  importers?: readonly Importer[];
  exporters?: readonly Exporter[];
  /** The id of the skin that draws the level's floor and border, for a kind that has one. */
  skinOf?(level: Level<Settings>): string | undefined;
  /** This kind's fields of a level in the JSON export. */
  exportFields(level: Level<Settings>, context: PackContext): Record<string, unknown>;
  /** Reads those fields back. */
  fieldReader?: FieldReader<Settings>;
  /** For a kind that may leave a level's layout to chance. `dealt` gives the level with the layout of its seed. */
  deals?: { isRandom(level: Level<Settings>): boolean; dealt(level: Level<Settings>): Level<Settings> };
  /** Pictures that appear in play but not in the scene, for the atlas and the playable pack. */
  playArt?(level: Level<Settings>, context: PackContext): string[];
  /** Its pieces are a secret in play, so pictures for players show only the backdrop. */
  concealsPieces?: boolean;
}

/** A kind that can be played and analysed. */
export interface PlayableKind<
  Settings = unknown,
  State = unknown,
  Move = unknown,
  Event = unknown,
  Result extends Report = Report,
> extends Kind<Settings, State, Move, Event, Result> {
  rules: Rules<Settings, State, Move, Event>;
  analysis: Analysis<Settings, Result>;
}
