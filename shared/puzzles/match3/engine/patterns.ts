import type { Point } from '../../../grid/grid.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../../grid/orientation.ts';
import { memoize } from '../../../memoize.ts';
import { SPECIAL, type PieceKind } from '../catalogue.ts';
import { colorOf } from '../piece.ts';
import { reach } from './cells.ts';
import { LINE } from './lines.ts';

/** One way that the pattern of a special can lie on a board. */
export interface Pattern {
  kind: PieceKind;
  size: number;
  /**
   * For each of the pattern's cells, the offsets to all its cells, nearest first. The first entry is for its top left
   * cell.
   */
  from: number[][];
  /** The line lengths that a match needs to contain the pattern; 0 for none. */
  across: number;
  down: number;
  /** It is not one line or two that cross, so it has to be looked for as a match of its own. */
  isShape: boolean;
}

export function pointsOf(rows: readonly string[]): Point[] {
  return rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === '#' ? { x, y } : [])));
}

/** A pattern needs three cells or more, all joined by their sides. */
export function isUsablePattern(rows: readonly string[]): boolean {
  const points = pointsOf(rows);
  return points.length >= LINE && joinedTo(points, 0).length === points.length;
}

/**
 * Cached by stride. Analysis builds a level's layout again for every job, and the built-in pieces are the same each
 * time.
 */
const knownPatterns = memoize<PieceKind, Map<number, Pattern[]>>(() => new Map());

/** The largest come first. */
export function compilePatterns(kinds: readonly PieceKind[], stride: number): Pattern[] {
  const patterns = kinds.flatMap((kind) => {
    const known = knownPatterns(kind).get(stride) ?? patternsOf(kind, stride);
    knownPatterns(kind).set(stride, known);
    return known;
  });
  return patterns.sort((a, b) => b.size - a.size);
}

function patternsOf(kind: PieceKind, stride: number): Pattern[] {
  const { special } = kind.data;
  if (!special || !(kind.traits & SPECIAL)) return [];
  const orientations = special.turns ? [0, 1, 2, 3, 4, 5, 6, 7] : [0];
  const ways = special.patterns
    .filter(isUsablePattern)
    .flatMap((rows) => orientations.map((orientation) => turnPoints(pointsOf(rows), orientation)));
  const distinct = new Map(ways.map((points) => [JSON.stringify(points), points]));
  return [...distinct.values()].map((points) => compilePattern(kind, points, stride));
}

/** Whether all these steps from a cell lead to gems of the colour. */
export function fits(pieces: Int32Array, cell: number, offsets: readonly number[], color: number): boolean {
  for (let index = 0; index < offsets.length; index++)
    if (colorOf(pieces[cell + offsets[index]]) !== color) return false;
  return true;
}

/** If the cell is part of this pattern in its colour, the offsets from it to the pattern's other cells. */
export function fitThrough(pieces: Int32Array, cell: number, { from }: Pattern): readonly number[] | null {
  const color = colorOf(pieces[cell]);
  if (color === 0) return null;
  for (let index = 0; index < from.length; index++) if (fits(pieces, cell, from[index], color)) return from[index];
  return null;
}

export function isInShape(pieces: Int32Array, shapes: readonly Pattern[], cell: number): boolean {
  for (let index = 0; index < shapes.length; index++) if (fitThrough(pieces, cell, shapes[index])) return true;
  return false;
}

function compilePattern(kind: PieceKind, points: readonly Point[], stride: number): Pattern {
  const lineAt = (origin: Point, axis: 'x' | 'y'): number => {
    const other = axis === 'x' ? 'y' : 'x';
    const row = points.filter((point) => point[other] === origin[other]);
    const { length } = joinedTo(row, row.indexOf(origin));
    return length >= LINE ? length : 0;
  };
  const lines = points
    .map((point) => ({ across: lineAt(point, 'x'), down: lineAt(point, 'y') }))
    .find(({ across, down }) => Math.max(1, across) + Math.max(1, down) - 1 === points.length);
  const from = points.map((origin, index) =>
    joinedTo(points, index).map(({ x, y }) => (y - origin.y) * stride + x - origin.x),
  );
  return { kind, size: points.length, from, across: lines?.across ?? 0, down: lines?.down ?? 0, isShape: !lines };
}

function joinedTo(points: readonly Point[], start: number): Point[] {
  const touches = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
  const joined = reach([start], (index) => [...points.keys()].filter((other) => touches(points[index], points[other])));
  return [...joined].map((index) => points[index]);
}

/** In reading order, with the first at 0, 0. */
function turnPoints(points: readonly Point[], orientation: number): Point[] {
  const turned = points
    .map(({ x, y }) => (orientation & FLIP_DIAGONAL ? { x: y, y: x } : { x, y }))
    .map(({ x, y }) => ({ x: orientation & FLIP_X ? -x : x, y: orientation & FLIP_Y ? -y : y }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
  return turned.map(({ x, y }) => ({ x: x - turned[0].x, y: y - turned[0].y }));
}
