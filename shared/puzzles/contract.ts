import type { z } from 'zod';
import type { Tileset } from '../autotile/tileset.ts';
import type { Art, Look, Scene } from '../draw/scene.ts';
import type { Rect, Size } from '../grid/grid.ts';
import type { LevelEdit } from '../pack/level-edit.ts';
import type { Level } from '../pack/model.ts';
import type { PlaneSpec } from '../pack/plane.ts';
import type { Analysis, Report } from './analysis.ts';
import type { Brush, BrushContext } from './brush.ts';
import type { Rules } from './rules.ts';

export type Cell = [x: number, y: number];

export interface Problem {
  /** An error prevents play. */
  severity: 'error' | 'warning';
  code: string;
  message: string;
  cells: Cell[];
}

/** How a kind's levels are stored. */
export interface LevelFormat<Settings = unknown> {
  name: string;
  size: { initial: Size; min: Size; max: Size };
  /** Accepts whatever the editor can produce. Whether it makes a good game is for `check` to say. */
  settingsSchema: z.ZodType<Settings>;
  defaultSettings: Settings;
  planes(settings: Settings): readonly PlaneSpec[];
}

/** What the tools can do to a level. */
export interface Editing<Settings = unknown> {
  /** The palette, in order. The picker takes the last brush that matches a cell. */
  brushes(level: Level<Settings>, context: BrushContext): Brush<Settings>[];
  /** Turns an empty level into what New Level gives. */
  prepare(edit: LevelEdit<Settings>): void;
  /** Restores the kind's invariants in and around `area`, after cells were pasted, moved, cleared or resized. */
  repair?(edit: LevelEdit<Settings>, area: Rect, tilesets: readonly Tileset[]): void;
  /** Swaps what is filled with what is not. */
  invert?(edit: LevelEdit<Settings>, area: Rect, context: BrushContext): void;
  /** Replaces the level's content with a seeded starting point. */
  generator?: { label: string; generate(edit: LevelEdit<Settings>, seed: number, tilesets: readonly Tileset[]): void };
}

/** A level as a table of words, for text files, CSV and spreadsheets. */
export interface GridText<Settings = unknown> {
  /** Whether a trimmed, lower-case, non-empty word can be a cell. It tells a title line from the grid. */
  accepts(word: string): boolean;
  /** The rows are of one length and hold accepted words; an empty cell arrives as "0". Notes say what was repaired. */
  read(rows: readonly (readonly string[])[]): { level: Level<Settings>; notes: string[] };
  write(level: Level<Settings>): string[][];
  /** What this level has that the table cannot hold, such as "jelly". */
  omits(level: Level<Settings>): string[];
}

/** Everything that the core knows about a kind of level. It never branches on a kind's name. */
export interface Kind<
  Settings = unknown,
  State = unknown,
  Move = unknown,
  Event = unknown,
  Result extends Report = Report,
> extends LevelFormat<Settings> {
  label: string;
  /** One line, for the New Level dialog. */
  description: string;
  editing: Editing<Settings>;
  scene(level: Level<Settings>, art: Art, look: Look): Scene;
  check(level: Level<Settings>, tilesets?: readonly Tileset[]): Problem[];
  rules: Rules<Settings, State, Move, Event>;
  analysis: Analysis<Settings, Result>;
  text?: GridText<Settings>;
  /** This kind's fields of a level in the JSON export. */
  exportFields(level: Level<Settings>, tilesets: readonly Tileset[]): Record<string, unknown>;
  /** Pictures that appear in play but not in the scene, for the atlas and the playable pack. */
  playArt(level: Level<Settings>): string[];
  /** Its pieces are a secret in play, so pictures for players show only the backdrop. */
  concealsPieces?: boolean;
  /** Pictures that a designer may replace, or supply where there is no built-in one. */
  pictures?: readonly { id: string; label: string }[];
}
