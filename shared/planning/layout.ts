import { turnTile } from '../autotile/tile-ref.ts';
import { cellAt, type Size } from '../grid/grid.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Orientation } from '../grid/orientation.ts';
import { boundsOf, contains, isEmpty } from '../grid/rect.ts';
import { memoize } from '../memoize.ts';
import type { PackContext } from '../pack/context.ts';
import { legendOf } from '../pack/legend.ts';
import type { Level } from '../pack/model.ts';
import { planesOf, type PlaneSpec } from '../pack/plane.ts';
import { contentBounds } from '../pack/reframe.ts';
import type { Kind } from '../puzzles/contract.ts';
import { identityOf, kindOf } from '../puzzles/registry.ts';
import { hash } from '../random.ts';

/**
 * The outlines of all that is on a level: its board, each sort of piece, each terrain. Outlines are compared, and not
 * areas, so that neither empty cells nor a sea that two maps share make them alike. It is plain data.
 */
export interface Layout extends Size {
  /** Layouts of different games are never alike. */
  readonly game: string;
  readonly fixedBoard: boolean;
  /**
   * Two numbers for each thing whose outline touches a cell: a hash of its name, and `cell * 16 + sides`. They are in
   * the order of the cells.
   */
  readonly marks: Int32Array;
}

const LEFT = 1;
const RIGHT = 2;
const TOP = 4;
const BOTTOM = 8;

/** On a wider or taller level, only this many columns or rows are compared. */
const LONGEST_SIDE = 256;
const ALL_ORIENTATIONS: readonly Orientation[] = [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y].flatMap((flip) => [
  flip,
  flip | FLIP_DIAGONAL,
]);
const FLIPS = ALL_ORIENTATIONS.filter((orientation) => !(orientation & FLIP_DIAGONAL));
const CORNERS = [0, 1].flatMap((x) => [0, 1].map((y) => ({ x, y })));

export function layoutOf(level: Level, context: PackContext): Layout {
  const kind = kindOf(level);
  const fixedBoard = kind.comparing?.fixedBoard ?? false;
  const content = fixedBoard ? boundsOf(level) : contentBounds(kind, level);
  const area = isEmpty(content) ? boundsOf(level) : content;
  const [columns, rows] = [linesOf(area.x, area.width), linesOf(area.y, area.height)];
  const cells = Array.from({ length: columns.length * rows.length }, (): number[] => []);
  const add = (cell: number, name: number): unknown => cells[cell].includes(name) || cells[cell].push(name);

  for (const { spec, plane } of planesOf(kind, level)) {
    const nameOf = namer(kind, level, spec);
    const offsets = spec.onVertices ? CORNERS : CORNERS.slice(0, 1);
    for (let cell = 0; cell < cells.length; cell++) {
      const [x, y] = [columns[cell % columns.length], rows[Math.floor(cell / columns.length)]];
      for (const offset of offsets) {
        const name = nameOf(cellAt(plane, x + offset.x, y + offset.y));
        if (name !== null) add(cell, name);
      }
    }
  }
  for (const { type, x, y } of kind.comparing?.points?.(level, context) ?? level.markers) {
    if (contains(area, x, y)) add(nearest(rows, y) * columns.length + nearest(columns, x), hashOf(`point ${type}`));
  }
  // Empty levels differ only in their size.
  if (cells.every(({ length }) => length === 0)) for (const names of cells) names.push(0);

  const size = { width: columns.length, height: rows.length };
  return { game: identityOf(level, context).name, fixedBoard, ...size, marks: marksOf(cells, size) };
}

/** A text for each cell, row by row. It is the same for two cells that hold the same things, however those are turned. */
export function contentsByCell(level: Level): string[] {
  const kind = kindOf(level);
  const planes = planesOf(kind, level).map(({ spec, plane }) => ({ plane, nameOf: namer(kind, level, spec) }));
  return Array.from({ length: level.width * level.height }, (_, cell) => {
    const [x, y] = [cell % level.width, Math.floor(cell / level.width)];
    return planes.map(({ plane, nameOf }) => nameOf(cellAt(plane, x, y))).join();
  });
}

/** The flips and rotations under which a layout is still the same level. The first is no change. */
export function orientationsOf({ fixedBoard }: Layout): readonly Orientation[] {
  return fixedBoard ? FLIPS : ALL_ORIENTATIONS;
}

export function sideCount(sides: number): number {
  return (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + (sides >> 3);
}

/** How many cell sides long the outlines of each thing are, by its name. */
export const outlineLengths = memoize(({ marks }: Layout): ReadonlyMap<number, number> => {
  const lengths = new Map<number, number>();
  for (let at = 0; at < marks.length; at += 2)
    lengths.set(marks[at], (lengths.get(marks[at]) ?? 0) + sideCount(marks[at + 1] & 15));
  return lengths;
});

/** Writes the x, the y and the sides of each mark into `into`, as they are once the layout is turned. */
export function turnMarks({ width, height, marks }: Layout, orientation: Orientation, into: Int32Array): void {
  const isDiagonal = (orientation & FLIP_DIAGONAL) !== 0;
  const [lastX, lastY] = isDiagonal ? [height - 1, width - 1] : [width - 1, height - 1];
  for (let mark = 0; mark < marks.length / 2; mark++) {
    const place = marks[2 * mark + 1];
    const column = (place >> 4) % width;
    const row = ((place >> 4) - column) / width;
    const x = isDiagonal ? row : column;
    const y = isDiagonal ? column : row;
    into[3 * mark] = orientation & FLIP_X ? lastX - x : x;
    into[3 * mark + 1] = orientation & FLIP_Y ? lastY - y : y;
    into[3 * mark + 2] = turnedSides[orientation][place & 15];
  }
}

const turnedSides = ALL_ORIENTATIONS.map((_, orientation) =>
  Array.from({ length: 16 }, (_, sides) => {
    const swap = (bits: number, a: number, b: number): number =>
      (bits & ~(a | b)) | (bits & a ? b : 0) | (bits & b ? a : 0);
    const diagonal = orientation & FLIP_DIAGONAL ? swap(swap(sides, LEFT, TOP), RIGHT, BOTTOM) : sides;
    const mirrored = orientation & FLIP_X ? swap(diagonal, LEFT, RIGHT) : diagonal;
    return orientation & FLIP_Y ? swap(mirrored, TOP, BOTTOM) : mirrored;
  }),
);

/** The columns or rows that are looked at. Samples are taken from both ends, so a mirror image has the same ones. */
function linesOf(first: number, length: number): number[] {
  if (length <= LONGEST_SIDE) return Array.from({ length }, (_, index) => first + index);
  const stride = 2 ** Math.ceil(Math.log2(length / LONGEST_SIDE));
  const half = Array.from({ length: Math.floor(length / 2 / stride) }, (_, index) => index * stride);
  return [...half, ...half.map((offset) => length - 1 - offset).reverse()].map((offset) => first + offset);
}

/** The index of the line at this place, or else of the next one toward the nearer end. */
function nearest(lines: readonly number[], place: number): number {
  const isInFirstHalf = 2 * place <= lines[0] + lines[lines.length - 1];
  return isInFirstHalf ? lines.findLastIndex((line) => line <= place) : lines.findIndex((line) => line >= place);
}

function namer(kind: Kind, level: Level, spec: PlaneSpec): (value: number) => number | null {
  const known = new Map<number, number | null>([[spec.empty ?? 0, null]]);
  return (value) => {
    let hashed = known.get(value);
    if (hashed === undefined) {
      const name = kind.comparing?.nameOf?.(level, spec.name, value);
      hashed = name === null ? null : hashOf(name ?? plainName(level, spec, value));
      known.set(value, hashed);
    }
    return hashed;
  };
}

/** It is the same however the value is turned, and whichever number a legend gives it. */
function plainName(level: Level, spec: PlaneSpec, value: number): string {
  if (spec.legend) return `${spec.legend} ${JSON.stringify(legendOf(level, spec.legend)[value - 1])}`;
  const turned = ALL_ORIENTATIONS.map((orientation) =>
    spec.values === 'tiles' ? turnTile(value, orientation) : (spec.turn?.(value, orientation) ?? value),
  );
  return `${spec.name} ${spec.vocabulary ?? ''} ${Math.min(...turned)}`;
}

function hashOf(name: string): number {
  let sum = 0;
  for (let index = 0; index < name.length; index++) sum = hash(sum, name.charCodeAt(index));
  return sum | 0;
}

function marksOf(cells: readonly (readonly number[])[], { width, height }: Size): Int32Array {
  const marks: number[] = [];
  cells.forEach((names, cell) => {
    const x = cell % width;
    for (const name of names) {
      const sides =
        (x > 0 && cells[cell - 1].includes(name) ? 0 : LEFT) |
        (x < width - 1 && cells[cell + 1].includes(name) ? 0 : RIGHT) |
        (cell >= width && cells[cell - width].includes(name) ? 0 : TOP) |
        (cell < width * (height - 1) && cells[cell + width].includes(name) ? 0 : BOTTOM);
      if (sides) marks.push(name, cell * 16 + sides);
    }
  });
  return Int32Array.from(marks);
}
