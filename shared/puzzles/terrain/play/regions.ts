import { cellAt, isInside, type Grid, type Point, type Rect, type Size } from '../../../grid/grid.ts';
import { boundsOf, intersect } from '../../../grid/rect.ts';
import { isFenced, sidesAt, type Joins } from './steps.ts';

export const NO_REGION = -1;

/**
 * The parts of a map that a unit cannot walk between, as runs of cells, so that a huge map takes little room. A unit
 * never cuts a corner, so cells are joined by their sides alone.
 */
export interface Regions extends Size {
  /** Row y has the runs from `firstRun[y]` up to `firstRun[y + 1]`. */
  firstRun: Uint32Array;
  starts: Uint16Array;
  ends: Uint16Array;
  labels: Uint32Array;
  /** The cells in each region, numbered in reading order. */
  sizes: number[];
}

export function findRegions(map: Grid<Uint16Array> & Joins): Regions {
  return map.stagger || map.fences ? floodRegions(map) : joinRuns(map);
}

/** Goes from cell to cell, for maps on which two cells in a row need not be joined. */
function floodRegions(map: Grid<Uint16Array> & Joins): Regions {
  const { width, height, cells } = map;
  /** One more than each cell's region. */
  const numbers = new Uint32Array(cells.length);
  const sizes: number[] = [];
  cells.forEach((units, first) => {
    if (!units || numbers[first]) return;
    const number = (numbers[first] = sizes.push(0));
    const pending = [first];
    for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
      sizes[number - 1]++;
      const [x, y] = [index % width, Math.floor(index / width)];
      for (const side of sidesAt(map, x, y)) {
        const next = index + side.y * width + side.x;
        if (!cellAt(map, x + side.x, y + side.y) || numbers[next] || isFenced(map, x, y, side.x, side.y)) continue;
        numbers[next] = number;
        pending.push(next);
      }
    }
  });
  const firstRun = new Uint32Array(height + 1);
  const [starts, ends, labels]: number[][] = [[], [], []];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width;) {
      const [start, number] = [x, numbers[y * width + x]];
      while (x < width && numbers[y * width + x] === number) x++;
      if (!number) continue;
      starts.push(start);
      ends.push(x);
      labels.push(number - 1);
    }
    firstRun[y + 1] = starts.length;
  }
  const runs = { starts: Uint16Array.from(starts), ends: Uint16Array.from(ends), labels: Uint32Array.from(labels) };
  return { width, height, firstRun, ...runs, sizes };
}

function joinRuns({ width, height, cells }: Grid<Uint16Array>): Regions {
  const firstRun = new Uint32Array(height + 1);
  const starts: number[] = [];
  const ends: number[] = [];
  // A union-find forest in which a run's parent is never later than itself.
  const parents: number[] = [];
  const rootOf = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run]];
    return run;
  };
  for (let y = 0; y < height; y++) {
    let above = y > 0 ? firstRun[y - 1] : 0;
    for (let x = 0; x < width; x++) {
      if (!cells[y * width + x]) continue;
      const run = starts.push(x) - 1;
      while (x < width && cells[y * width + x]) x++;
      ends.push(x);
      parents.push(run);
      while (above < firstRun[y] && ends[above] <= starts[run]) above++;
      for (let other = above; other < firstRun[y] && starts[other] < x; other++) {
        const [a, b] = [rootOf(run), rootOf(other)];
        parents[Math.max(a, b)] = Math.min(a, b);
      }
    }
    firstRun[y + 1] = starts.length;
  }
  const labels = new Uint32Array(starts.length);
  const sizes: number[] = [];
  parents.forEach((parent, run) => {
    labels[run] = parent === run ? sizes.push(0) - 1 : labels[parent];
    sizes[labels[run]] += ends[run] - starts[run];
  });
  return { width, height, firstRun, starts: Uint16Array.from(starts), ends: Uint16Array.from(ends), labels, sizes };
}

export function regionAt(regions: Regions, { x, y }: Point): number {
  if (!isInside(regions, x, y)) return NO_REGION;
  const { firstRun, starts, ends, labels } = regions;
  for (let run = firstRun[y]; run < firstRun[y + 1] && starts[run] <= x; run++) {
    if (x < ends[run]) return labels[run];
  }
  return NO_REGION;
}

export function largestRegion({ sizes }: Regions): number {
  return sizes.reduce((best, size, region) => (best === NO_REGION || size > sizes[best] ? region : best), NO_REGION);
}

/** Visits the runs that reach into `area`, whole. */
export function forEachRun(regions: Regions, area: Rect, visit: (run: Rect, region: number) => void): void {
  const { firstRun, starts, ends, labels } = regions;
  const { x, y: top, width, height } = intersect(area, boundsOf(regions));
  for (let y = top; y < top + height; y++) {
    for (let run = firstRun[y]; run < firstRun[y + 1] && starts[run] < x + width; run++) {
      if (ends[run] > x) visit({ x: starts[run], y, width: ends[run] - starts[run], height: 1 }, labels[run]);
    }
  }
}
