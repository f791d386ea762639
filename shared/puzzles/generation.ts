import type { ReadonlyGrid } from '../grid/grid.ts';
import type { Localizable } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { Definition, Level } from '../pack/model.ts';
import type { Random } from '../random.ts';
import type { Range, RecipeFields } from './recipe.ts';
import type { Game } from './rules.ts';

/** What new levels are made from. */
export interface Basis<Settings = unknown> {
  /** They start from these, which name the game and the skin: the first model's, or those of a new level. */
  settings: Settings;
  context: PackContext;
  /** The levels that they should be like. There may be none. */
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
  /** The series' own, for choices that should be spread over its levels. */
  seed: number;
  /** From 0, for each place. */
  attempt: number;
  /** The difficulties of this place's earlier candidates, oldest first, by which the next can be steered. */
  misses: readonly number[];
  /** Only for a variation: 1 on each cell that must stay as it is in `models[0]`. */
  locked?: ReadonlyGrid;
  /** Seeded by the series, the place and the attempt. */
  random: Random;
}

export interface Proposal<Settings = unknown> {
  /** With its seed. The runner gives it an id, a uid, a name, a group and its target. */
  level: Level<Settings>;
  /** It takes the first that no other level has. Without any, levels are numbered. */
  names?: readonly Localizable[];
  /** What should not repeat in a series while there is a choice, such as the outline. */
  look?: string;
}

export interface Measurement<Settings = unknown> {
  level: Level<Settings>;
  difficulty: number;
  /** The runner plays it under the real rules, and drops the level unless it wins. */
  replay: Game;
}

/** Brings a level to the brief's target with these of its kind's knobs, and confirms it on fresh seeds. */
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
  /** Quick, and it runs no script: a window calls it. */
  fields(basis: Basis<Settings>): RecipeFields;
  /** What `models`, of which there is at least one, have in common. The rest of the recipe keeps its defaults. */
  recipeLike(basis: Basis<Settings>): Partial<Recipe>;
  /** Why no level can be made, if that is known at once. Quick, and it runs no script. */
  refuse?(recipe: Recipe, basis: Basis<Settings>): Localizable | undefined;
  /** Null where this attempt came to nothing. */
  propose(brief: Brief<Settings, Recipe>): Proposal<Settings> | null;
  /** Another version of a level, of the same size. It must not write to the level's planes. */
  vary(level: Level<Settings>, locked: ReadonlyGrid, brief: Brief<Settings, Recipe>): Proposal<Settings> | null;
  /**
   * Measures a proposal that has no errors, and may change it to bring it nearer to its target. Null drops it.
   * Without this, a full analysis measures the proposal as it is.
   */
  fit?(level: Level<Settings>, brief: Brief<Settings, Recipe>, tune: Tune<Settings>): Measurement<Settings> | null;
}
