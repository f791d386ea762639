import type { Size } from '../../shared/grid/grid.ts';
import { objectCount } from '../../shared/pack/content-limits.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import type { TaskInput, TaskResult } from '../../shared/tasks.ts';
import type { EditorWorkers } from '../workers/editor-workers.ts';
import { levelQueries, type LevelQueries } from '../workers/level-tasks.ts';

// Effort is counted in cells. Small work is done at once, and the rest in the background.

/** The most that is done at once. The slowest edits take about two frames for it. */
export const INSTANT_EFFORT = 100_000;
/** The fixed effort of checking and measuring one level. */
export const LEVEL_EFFORT = 2000;
export const OBJECT_EFFORT = 40;
/** A cell's effort includes this many planes. */
const USUAL_PLANES = 4;
/** The fixed effort of each further one. */
const PLANE_EFFORT = 200;
/** For an object that stays as it is while others on its map change. All of them are gone through again to show it. */
const KEPT_OBJECT_EFFORT = 8;

/** The effort of making or changing so many objects on a level. */
export function effortOnObjects(level: Level, count: number): number {
  return count * OBJECT_EFFORT + objectCount(kindOf(level), level) * KEPT_OBJECT_EFFORT;
}

/** The effort of an edit that writes no cells, but may change every layer and object. */
export function effortOnSettings(level: Level): number {
  return (
    LEVEL_EFFORT + effortOnCells(level, { width: 0, height: 0 }) + objectCount(kindOf(level), level) * OBJECT_EFFORT
  );
}

export function cellsIn({ width, height }: Size): number {
  return width * height;
}

/** The effort of work on the cells of an area, in all of a level's layers. */
export function effortOnCells({ planes }: Level, area: Size): number {
  const count = Object.keys(planes).length;
  return cellsIn(area) * Math.max(1, count / USUAL_PLANES) + Math.max(0, count - USUAL_PLANES) * PLANE_EFFORT;
}

/** The effort of work on an area of a level, including that area's share of the objects. */
export function effortOn(level: Level, area: Size = level): number {
  const objects = objectCount(kindOf(level), level) * Math.min(1, cellsIn(area) / cellsIn(level));
  return LEVEL_EFFORT + effortOnCells(level, area) + objects * OBJECT_EFFORT;
}

type Answer<Name extends keyof LevelQueries> = TaskResult<LevelQueries[Name]>;

/** The answer itself for a small level, and a worker's promise of it for a large one. */
export function readLevel<Name extends keyof LevelQueries>(
  workers: EditorWorkers,
  name: Name,
  input: TaskInput<LevelQueries[Name]>,
  signal?: AbortSignal,
): Answer<Name> | Promise<Answer<Name>> {
  const isInstant = effortOn(input.level) <= INSTANT_EFFORT;
  return (
    isInstant ? levelQueries[name](input as never) : workers.run(name, input as never, { signal })
  ) as Answer<Name>;
}
