import { floodFill, floodNeighbours } from '../grid/flood.ts';
import type { Geometry } from '../grid/geometry.ts';
import { isInside, type Point, type Rect } from '../grid/grid.ts';
import { boundsOf, forEachCell, spanning } from '../grid/rect.ts';
import { fullRegion, spansOf } from '../grid/region.ts';
import {
  dab,
  ellipse,
  lineCells,
  lineThroughSides,
  outline,
  rectangle,
  squared,
  straightened,
} from '../grid/shapes.ts';
import { zigzagDab, zigzagShape, zigzagStraightened, type BoxShape } from '../grid/zigzag-shapes.ts';
import type { Level } from '../pack/model.ts';
import { isMap } from './format.ts';
import { geometryOf } from './settings.ts';

// How fills, lines and shapes spread on a level of any kind.

/** Undefined where rows are straight. */
export function zigzagOf(level: Level): Geometry | undefined {
  return isMap(level) && level.settings.grid && 'staggerAxis' in level.settings.grid
    ? geometryOf(level.settings)
    : undefined;
}

export interface Spread {
  /** The cells need not be connected. */
  everywhere?: boolean;
  /** Past this many, the result is empty. */
  maxCells?: number;
}

type Reader = (x: number, y: number) => number;

/** The cells that have the same value as `start`. */
export function alikeCells(level: Level, start: Point, read: Reader, { everywhere, maxCells }: Spread): Rect[] {
  if (everywhere) return allAlike(level, start, read, maxCells);
  const zigzag = zigzagOf(level);
  return zigzag ? floodNeighbours(level, zigzag, start, read, maxCells) : floodFill(level, start, read, maxCells);
}

function allAlike(level: Level, start: Point, read: Reader, maxCells = Infinity): Rect[] {
  // Every cell has to be read, however few are found.
  if (!isInside(level, start.x, start.y) || level.width * level.height > maxCells) return [];
  const wanted = read(start.x, start.y);
  const region = fullRegion(boundsOf(level));
  forEachCell(region, (x, y) => (region.cells[y * level.width + x] = Number(read(x, y) === wanted)));
  return spansOf(region);
}

export function lineOn(level: Level, from: Point, to: Point): Point[] {
  const zigzag = zigzagOf(level);
  return zigzag ? lineThroughSides(zigzag, from, to) : lineCells(from, to);
}

/** The end of the straight line from `from` that comes nearest to `to`. */
export function straightenedOn(level: Level, from: Point, to: Point): Point {
  const zigzag = zigzagOf(level);
  return zigzag ? zigzagStraightened(zigzag, from, to) : straightened(from, to);
}

export function dabOn(level: Level, cell: Point, size: number): Rect[] {
  const zigzag = zigzagOf(level);
  return zigzag ? zigzagDab(zigzag, cell, size) : dab(cell, size);
}

export interface ShapeOptions {
  shape: BoxShape;
  /** As high as it is wide. */
  regular: boolean;
  /** How thick its outline is. Without this, it is filled. */
  rim?: number;
}

export function shapeOn(level: Level, from: Point, to: Point, { shape, regular, rim }: ShapeOptions): Rect[] {
  const zigzag = zigzagOf(level);
  if (zigzag && isMap(level))
    return zigzagShape(zigzag, from, to, { shape, rim, cell: regular ? level.settings.cell : undefined });
  const [filled, bounds] = [{ rectangle, ellipse }[shape], spanning(from, regular ? squared(from, to) : to)];
  return rim ? outline(filled, bounds, rim) : filled(bounds);
}

/**
 * Adjusts a move so that the cells keep their shape. On a staggered grid it must cross an even number of shifted rows
 * or columns.
 */
export function shapeKeepingStep(level: Level, step: Point): Point {
  const grid = isMap(level) ? level.settings.grid : undefined;
  if (!grid || !('staggerAxis' in grid)) return step;
  return { ...step, [grid.staggerAxis]: step[grid.staggerAxis] - (step[grid.staggerAxis] % 2) };
}
