import { floodFill, floodNeighbours } from '../grid/flood.ts';
import type { Geometry } from '../grid/geometry.ts';
import type { Point, Rect } from '../grid/grid.ts';
import { lineCells, lineThroughSides } from '../grid/shapes.ts';
import type { Level } from '../pack/model.ts';
import { isMap } from './format.ts';
import { geometryOf } from './settings.ts';

// How fills and lines spread on a level of any kind.

/** Undefined where rows are straight. */
function zigzagOf(level: Level): Geometry | undefined {
  return isMap(level) && level.settings.grid && 'staggerAxis' in level.settings.grid
    ? geometryOf(level.settings)
    : undefined;
}

export function floodLevel(
  level: Level,
  start: Point,
  read: (x: number, y: number) => number,
  maxCells?: number,
): Rect[] {
  const zigzag = zigzagOf(level);
  return zigzag ? floodNeighbours(level, zigzag, start, read, maxCells) : floodFill(level, start, read, maxCells);
}

export function lineOn(level: Level, from: Point, to: Point): Point[] {
  const zigzag = zigzagOf(level);
  return zigzag ? lineThroughSides(zigzag, from, to) : lineCells(from, to);
}
