import type { ReadonlyGrid } from '../grid/grid.ts';
import type { Localizable } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { Definition, Level } from '../pack/model.ts';
import type { Random } from '../random.ts';
import type { Range, RecipeFields } from './recipe.ts';
import type { Game } from './rules.ts';

/** What new levels are made from. */
export interface Basis<Settings = unknown> {
  /**
   * New levels start from these settings, which name the game and the skin. They are the first model's, or the
   * defaults.
   */
  settings: Settings;
  context: PackContext;
  /** Existing levels that the new ones should resemble. There may be none. */
  models: readonly Level<Settings>[];
}

/** One attempt at one level of a series. */
export interface Brief<Settings = unknown, Recipe = unknown> extends Basis<Settings> {
  recipe: Recipe;
  /** A difficulty, as in a report. */
  target: number;
  /** Its place in the series, from 0, and the length of the series. */
  place: number;
  count: number;
  /** The seed of the whole series, for choices that should vary evenly across its levels. */
  seed: number;
  /** The number of this attempt at this place, from 0. */
  attempt: number;
  /** The difficulties of this place's earlier candidates, oldest first, to guide the next attempt. */
  misses: readonly number[];
  /** Only for a variation: 1 on each cell that must stay as it is in `models[0]`. */
  locked?: ReadonlyGrid;
  /** Seeded by the series, the place and the attempt. */
  random: Random;
}

export interface Proposal<Settings = unknown> {
  /** With its seed. The runner gives it an id, a uid, a name, a group and its target. */
  level: Level<Settings>;
  /** Possible names. The first unused one is taken. Without any, levels are numbered. */
  names?: readonly Localizable[];
  /** A feature, such as the outline, that should not repeat in a series if that can be avoided. */
  look?: string;
}

export interface Measurement<Settings = unknown> {
  level: Level<Settings>;
  difficulty: number;
  /** The runner plays it under the real rules, and drops the level unless it wins. */
  replay: Game;
}

/** Tunes a level to the brief's target with the given knobs, and confirms the result with new seeds. */
export type Tune<Settings = unknown> = (
  level: Level<Settings>,
  allowed: Readonly<Record<string, Range>>,
) => Measurement<Settings> | null;

/**
 * How a kind makes levels. The runner asks for proposals, drops those that have an error or are like another level,
 * and has the rest measured until one is near its target. Nothing here may depend on time or on earlier calls.
 * Throwing an InputError ends the whole run with that error.
 */
export interface Generation<Settings = unknown, Recipe = unknown> {
  /** Definitions that a recipe may use although the pack lacks them. The pack gets those that its new levels use. */
  definitions?: readonly Definition[];
  /** For each place: how many proposals are asked for, and how many are measured, before the nearest is taken. */
  budget: { proposals: number; measurements: number };
  /** How far from its target a level may be. */
  tolerance: number;
  /** Must be quick and run no script, because the window calls it. */
  fields(basis: Basis<Settings>): RecipeFields;
  /** What `models`, of which there is at least one, have in common. The rest of the recipe keeps its defaults. */
  recipeLike(basis: Basis<Settings>): Partial<Recipe>;
  /** Why no level can be made, if that is known at once. Must be quick and run no script. */
  refuse?(recipe: Recipe, basis: Basis<Settings>): Localizable | undefined;
  /** Null if this attempt failed. */
  propose(brief: Brief<Settings, Recipe>): Proposal<Settings> | null;
  /** Another version of a level, of the same size. It must not write to the level's planes. */
  vary(level: Level<Settings>, locked: ReadonlyGrid, brief: Brief<Settings, Recipe>): Proposal<Settings> | null;
  /**
   * Measures a proposal that has no errors, and may change it to bring it nearer to its target. Null drops it.
   * Without this, a full analysis measures the proposal as it is.
   */
  fit?(level: Level<Settings>, brief: Brief<Settings, Recipe>, tune: Tune<Settings>): Measurement<Settings> | null;
}
