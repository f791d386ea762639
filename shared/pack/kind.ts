import { z } from 'zod';
import type { Rect, Size } from '../grid/grid.ts';
import type { Orientation } from '../grid/orientation.ts';
import type { Region } from '../grid/region.ts';
import type { Localizable } from '../messages.ts';
import type { Brush, BrushContext } from './brush.ts';
import type { PackContext } from './context.ts';
import type { LevelEdit } from './level-edit.ts';
import type { Level } from './model.ts';
import type { PlaneSpec } from './plane.ts';

/** What a reference points at. Levels and definitions are named by their `uid`, and art by its `id`. */
export type ReferenceTarget = 'image' | 'tileset' | 'definition' | 'level';

/** Returns the new id for a reference. Usually it is unchanged. */
export type ReferenceMap = (target: ReferenceTarget, id: string) => string;

/** One type of definition that a pack can hold, such as a match-3 piece. */
export interface DefinitionType<Data = unknown> {
  type: string;
  /** A field that is added later needs a default, so that older packs still open. */
  schema: z.ZodType<Data>;
  /** Declares the references in `data`, by returning a copy with each one passed through `map`. */
  references?(data: Data, map: ReferenceMap): Data;
  /** Like `references`, for file paths. Like image paths, they are relative in a file and absolute in an open pack. */
  paths?(data: Data, map: (path: string) => string): Data;
  /** The data without what only changes how it is drawn. */
  withoutLook?(data: Data): Data;
  /** For a definition that is about one level: that level's uid. An import takes it only together with its level. */
  belongsTo?(data: Data): string;
}

/** The part of a level with layers that a selection acts on. Without one, it acts on all that is not locked. */
export interface Scope {
  layers: readonly string[];
  markers: boolean;
}

export function isInScope(scope: Scope | undefined, layer: string | undefined): boolean {
  return !scope || (layer !== undefined && scope.layers.includes(layer));
}

/**
 * For a kind whose settings hold things that lie on the level, as a map's objects do. They move and are copied with
 * their cells.
 */
export interface PlacedContents<Settings> {
  reframed(level: Level<Settings>, frame: Rect): Settings;
  turned(level: Level<Settings>, orientation: Orientation): Settings;
  /** How tiles' pictures turn when the cells do. */
  tileOrientation(level: Level<Settings>, orientation: Orientation): Orientation;
  /**
   * What is to be checked: one or more versions of the settings, each with a few of the things. Those that `before` has
   * too are left out.
   */
  partsToCheck(settings: Settings, before?: Settings): Iterable<Settings>;
  /** How many there are. */
  count(settings: Settings): number;
  /** The cells that hold any of these things. */
  bounds(level: Level<Settings>): Rect;
  clear(edit: LevelEdit<Settings>, region: Region, scope?: Scope): void;
  /** `copied` is a small level of the same kind, whose top left goes to that of `region`. */
  paste(edit: LevelEdit<Settings>, copied: Level<Settings>, region: Region, scope?: Scope): void;
}

/** How a kind's levels are stored. */
export interface LevelFormat<Settings = unknown> {
  name: string;
  size: { initial: Size; min: Size; max: Size };
  /** Accepts whatever the editor can produce. The kind's checks decide whether the level is playable. */
  settingsSchema: z.ZodType<Settings>;
  defaultSettings: Settings;
  planes(settings: Settings): readonly PlaneSpec[];
  /** Declares the references in `settings`, by returning a copy with each one passed through `map`. */
  references?(settings: Settings, map: ReferenceMap): Settings;
  contents?: PlacedContents<Settings>;
  /** For settings that a duplicate cannot share with any of `levels`, such as a map's place in its world. */
  settingsOfCopy?(level: Level<Settings>, levels: readonly Level[]): Settings;
  /** The settings with the world position of `other`. Without `other` they get none, as for a variant. */
  withPlaceOf?(settings: Settings, other: Settings | undefined): Settings;
  /** The definitions that its levels use. */
  definitionTypes?: readonly DefinitionType[];
  /** Pictures that a level shows without a reference to them. An image of the pack with such an id replaces one. */
  pictures?: readonly { id: string; label: Localizable; group?: Localizable }[];
}

/** What the tools can do to a level. */
export interface Editing<Settings = unknown> {
  /** The palette, in order. The picker takes the last brush that matches a cell. */
  brushes(level: Level<Settings>, context: BrushContext): Brush<Settings>[];
  /** Turns an empty level into what New Level gives. */
  prepare(edit: LevelEdit<Settings>): void;
  /** Restores the kind's invariants in and around `area`, after cells were pasted, moved, cleared or resized. */
  repair?(edit: LevelEdit<Settings>, area: Rect, context: PackContext, scope?: Scope): void;
  /** Describes what a flip or a rotation of these cells does not turn, although the designer may expect it to. */
  unturned?(level: Level<Settings>, orientation: Orientation, context: PackContext): Localizable | undefined;
  /** Swaps what is filled with what is not. */
  invert?(edit: LevelEdit<Settings>, area: Rect, context: BrushContext): void;
  /** Replaces the level's content with a seeded starting point. */
  generator?: { label: Localizable; generate(edit: LevelEdit<Settings>, seed: number, context: PackContext): void };
}

/** The name and label of a level's game, for the designer and in exports. */
export interface Identity {
  name: string;
  label: Localizable;
  hasRules: boolean;
}

/** As much of a kind as the pack needs. The pack knows no kind of its own: its callers hand it these. */
export interface LevelKind<Settings = unknown> extends LevelFormat<Settings> {
  label: Localizable;
  editing: Editing<Settings>;
  /** The same rules, shown as readers of the user's language expect. For new levels, samples and the command line's reports. */
  localSettings?(settings: Settings): Settings;
  /** For a kind that covers many games: the game that a level with these settings belongs to. */
  identify?(settings: Settings, context: PackContext): Identity | undefined;
}

/** The level's kind, or a stand-in that leaves the level untouched. */
export function kindIn(kinds: readonly LevelKind[], level: Pick<Level, 'kind' | 'width' | 'height'>): LevelKind {
  return kinds.find(({ name }) => name === level.kind) ?? standInFor(level);
}

/** For a level of an unknown kind. It has no planes and no brushes, and its size cannot change. */
export function standInFor({ kind, width, height }: Pick<Level, 'kind' | 'width' | 'height'>): LevelKind {
  const size = { width, height };
  return {
    name: kind,
    label: kind,
    size: { initial: size, min: size, max: size },
    settingsSchema: z.unknown(),
    defaultSettings: {},
    planes: () => [],
    editing: { brushes: () => [], prepare: () => undefined },
  };
}

export function definitionTypeIn(kinds: readonly LevelFormat[], type: string): DefinitionType | undefined {
  return kinds.flatMap(({ definitionTypes = [] }) => definitionTypes).find((known) => known.type === type);
}
