import { clamp } from '../clamp.ts';
import type { Size } from '../grid/grid.ts';
import type { Random } from '../random.ts';
import { sumOf } from '../sum.ts';
import type { Brief } from './generation.ts';
import type { PieceUse, Range } from './recipe.ts';

// How a level's place and target turn the ranges of a recipe into one choice.

const OUT_OF_REACH = 0.08;

export function clampTo([least, most]: Range, value: number): number {
  return clamp(value, least, most);
}

/** The whole number that lies this fraction of the way through a range. */
export function along([least, most]: Range, share: number): number {
  return Math.round(least + (most - least) * clampTo([0, 1], share));
}

/** The target, corrected for earlier misses: after a level that was too easy, it aims higher. */
export function aimOf({ target, misses }: Pick<Brief, 'target' | 'misses'>): number {
  return target + sumOf(misses, (difficulty) => target - difficulty);
}

/** Whether at least so many levels were measured, and all were far too easy. More tries would only cost time. */
export function isOutOfReach({ target, misses }: Pick<Brief, 'target' | 'misses'>, tries: number): boolean {
  return misses.length >= tries && target - Math.max(...misses) > OUT_OF_REACH;
}

/**
 * A size this fraction of the way through the ranges. Each side varies a little at random, so that neighbouring levels
 * differ.
 */
export function sizeAlong({ width, height }: Record<keyof Size, Range>, share: number, random: Random): Size {
  const side = (range: Range): number => clampTo(range, along(range, share) + random.below(3) - 1);
  return { width: side(width), height: side(height) };
}

export interface Introduced<Id extends string> {
  /** What a level at this place may use. */
  known: Id[];
  /** The ones that it must use, because this level introduces them. */
  fresh: Id[];
}

export function introducedAt<Id extends string = string>(uses: readonly PieceUse[], place: number): Introduced<Id> {
  const idsOf = (test: (first: number) => boolean): Id[] =>
    uses.filter(({ introduce = 0 }) => test(introduce)).map(({ id }) => id as Id);
  return { known: idsOf((first) => first <= place + 1), fresh: idsOf((first) => first === place + 1) };
}
