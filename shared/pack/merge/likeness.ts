import { deepEqual } from 'fast-equals';
import { boundsOf } from '../../grid/rect.ts';
import { sumOf } from '../../sum.ts';
import type { LevelKind } from '../kind.ts';
import { LevelEdit } from '../level-edit.ts';
import { createLevel } from '../level.ts';
import type { Level } from '../model.ts';
import { optionalPlane } from '../plane.ts';
import { reframed } from '../reframe.ts';
import { differingFields, fieldsOf, planeOrEmpty, specsOf } from './compare.ts';

/** Counts of cells and fields. */
export interface Likeness {
  /** How much two levels agree on, apart from what they both started with. */
  shared: number;
  differing: number;
}

/**
 * Two separate levels agree on whatever they both started from. So only the rest is evidence that they are the same
 * level.
 */
export function likenessOf(kind: LevelKind, a: Level, b: Level, origin: Level): Likeness {
  const changesFrom = (other: Level): string[] =>
    differingFields(contentFields(a), contentFields(other)).map(({ path }) => JSON.stringify(path));
  const differing = new Set(changesFrom(b));
  const likeness = {
    shared: changesFrom(origin).filter((path) => !differing.has(path)).length,
    differing: differing.size,
  };
  const [second, start] = [b, origin].map((level) =>
    deepEqual(boundsOf(level), boundsOf(a)) ? level : reframed(kind, level, boundsOf(a)),
  );
  for (const spec of specsOf(kind, [a, b])) {
    if (!optionalPlane(a, spec.name) && !optionalPlane(b, spec.name)) continue;
    const [ours, theirs, original] = [a, second, start].map((level) => planeOrEmpty(level, spec).cells);
    for (let index = 0; index < ours.length; index++) {
      if (ours[index] !== theirs[index]) likeness.differing++;
      else if (ours[index] !== original[index]) likeness.shared++;
    }
  }
  return likeness;
}

/**
 * Counts the runs of differing rows in which one level is unchanged from its origin. Git reports a conflict only where
 * both sides changed the rows, so such runs suggest two separate levels.
 */
export function oneSidedRuns(kind: LevelKind, a: Level, b: Level, origin: Level): number {
  if (!deepEqual(boundsOf(a), boundsOf(b))) return 0;
  return sumOf(specsOf(kind, [a, b]), (spec) => {
    const [ours, theirs, original] = [a, b, origin].map((level) => {
      const { width, height, cells } = planeOrEmpty(level, spec);
      return Array.from({ length: height }, (_, y) => cells.subarray(y * width, (y + 1) * width));
    });
    const runs: number[][] = [];
    for (const y of ours.keys()) {
      if (deepEqual(ours[y], theirs[y])) continue;
      if (runs.at(-1)?.at(-1) === y - 1) runs.at(-1)?.push(y);
      else runs.push([y]);
    }
    const isUntouched = (rows: typeof ours, run: number[]): boolean =>
      run.every((y) => deepEqual(rows[y], original[y]));
    return runs.filter((run) => isUntouched(ours, run) || isUntouched(theirs, run)).length;
  });
}

/** What New Level gives at the size of this level. */
export function freshLike(kind: LevelKind, level: Level): Level {
  const edit = new LevelEdit(kind, createLevel(kind, { width: level.width, height: level.height }));
  kind.editing.prepare(edit);
  return edit.level;
}

/** Whether one level could be the other after an ordinary edit. */
export function looksAlike(kind: LevelKind, a: Level, b: Level): boolean {
  if (a.kind !== b.kind) return false;
  const { shared, differing } = likenessOf(kind, a, b, freshLike(kind, a));
  return differing <= Math.max(shared, (a.width * a.height) / 10);
}

/** Leaves out the fields that any two new levels would share. */
function contentFields(level: Level): object {
  return { ...fieldsOf(level), id: null, name: null, seed: null };
}
