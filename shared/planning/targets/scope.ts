import type { Level } from '../../pack/model.ts';
import { levelsInOrder } from '../../pack/variants.ts';
import { kindOf } from '../../puzzles/registry.ts';
import type { Range } from '../../puzzles/targeting.ts';

/** A part of a pack. Each field that is given narrows it. */
export interface Scope {
  ids?: readonly string[];
  group?: string;
  /** The levels' numbers, from 1. */
  range?: Range;
}

/** The levels of a scope that can have a target. */
export function levelsIn(levels: readonly Level[], scope: Scope): Level[] {
  return allLevelsIn(levels, scope).filter((level) => kindOf(level).analysis !== undefined);
}

/** In order. A variant is among them only if `ids` names it. */
export function allLevelsIn(levels: readonly Level[], { ids, group, range }: Scope): Level[] {
  const named = ids && new Set(ids);
  const ordered = named && !range ? levels : levelsInOrder(levels);
  return (range ? ordered.slice(range[0] - 1, range[1]) : ordered).filter(
    (level) => (named?.has(level.id) ?? true) && (group === undefined || level.group === group),
  );
}
