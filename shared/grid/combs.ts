import type { Geometry } from './geometry.ts';
import type { Rect } from './grid.ts';

// Where columns zigzag, only every other cell of a row is at the same height. So a convex shape has two runs in each
// row: one of even columns, and one of odd columns. Work on these grows with the shape's height, not with its area.

/** Every other cell from `first` to `last`. It is empty if `last` is the smaller. */
export interface Comb {
  first: number;
  last: number;
}

/** A convex shape: for each row from `top` on, the comb of even columns and that of odd ones. */
export interface Combs {
  top: number;
  rows: Comb[][];
}

export const NO_CELLS: Comb = { first: Infinity, last: -Infinity };

/** Without the cells that have a neighbour outside the shape. */
export function shrunk(geometry: Geometry, { top, rows }: Combs): Combs {
  const stepsFrom = [0, 1].map((y) =>
    [0, 1].map((x) => geometry.neighboursOf({ x, y }).map((next) => ({ x: next.x - x, y: next.y - y }))),
  );
  const inner = rows.map((row, index) =>
    row.map(({ first, last }, parity) => {
      for (const step of stepsFrom[(top + index) & 1][parity]) {
        const other = (rows[index + step.y] as Comb[] | undefined)?.[(parity + step.x) & 1] ?? NO_CELLS;
        first = Math.max(first, other.first - step.x);
        last = Math.min(last, other.last - step.x);
      }
      return first <= last ? { first, last } : NO_CELLS;
    }),
  );
  return { top, rows: inner };
}

/** The shape's cells as one-row spans, in reading order. `hole` has the same rows. */
export function spansOfCombs({ top, rows }: Combs, hole?: Combs): Rect[] {
  const spans: Rect[] = [];
  rows.forEach((row, index) => {
    const y = top + index;
    const gaps = hole?.rows[index] ?? [NO_CELLS, NO_CELLS];
    const has = (x: number): boolean => covers(row[x & 1], x) && !covers(gaps[x & 1], x);
    const add = (x: number, width: number): void => {
      const last = spans.at(-1);
      if (last?.y === y && last.x + last.width === x) last.width += width;
      else spans.push({ x, y, width, height: 1 });
    };
    // Between two of these, the cells repeat in pairs.
    const ends: number[] = [];
    for (const { first, last } of row.concat(gaps)) if (first <= last) ends.push(first, last + 1);
    ends.sort((a, b) => a - b);
    for (let at = 1; at < ends.length; at++) {
      const from = ends[at - 1];
      const to = ends[at];
      if (from === to) continue;
      const hasFirst = has(from);
      const hasSecond = from + 1 < to ? has(from + 1) : hasFirst;
      if (hasFirst && hasSecond) add(from, to - from);
      else if (hasFirst || hasSecond) for (let x = hasFirst ? from : from + 1; x < to; x += 2) add(x, 1);
    }
  });
  return spans;
}

function covers({ first, last }: Comb, x: number): boolean {
  return x >= first && x <= last;
}
