import { floodFill, floodNeighbours } from '../grid/flood.ts';
import type { Point, Rect } from '../grid/grid.ts';
import type { Level } from '../pack/model.ts';
import { isMap } from './format.ts';
import { geometryOf } from './settings.ts';

/** `floodFill` on a level of any kind, by the sides that its cells really share. */
export function floodLevel(
  level: Level,
  start: Point,
  read: (x: number, y: number) => number,
  maxCells?: number,
): Rect[] {
  return isMap(level) && level.settings.grid && 'staggerAxis' in level.settings.grid
    ? floodNeighbours(level, geometryOf(level.settings), start, read, maxCells)
    : floodFill(level, start, read, maxCells);
}
