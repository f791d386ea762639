import type { Grid, Point, Rect } from '../grid/grid.ts';
import { boundsOf, cellRect, forEachCell, grow, intersect } from '../grid/rect.ts';
import { outline, rectangle } from '../grid/shapes.ts';
import { memoize } from '../memoize.ts';
import { sumOf } from '../sum.ts';
import { cellsOf, cellsTouching, cornerPatternAt, unpackCorners, type Pattern } from './patterns.ts';
import { graphOf, junctionOf, UNJOINED, type TerrainSet } from './terrain-set.ts';

/**
 * Painting across the border of two terrains makes three terrains meet in one cell, which few sets can draw. Where it
 * helps, this gives all vertices around the painted ones the same terrain. Returns the vertices that may have changed.
 */
export function evenOutShores(
  corners: Grid,
  set: TerrainSet,
  terrain: number,
  painted: Rect,
  beforeWrite?: (vertices: Rect) => void,
): Rect {
  let changed = painted;
  if (!canThreeMeet(set)) return changed;
  const { width, cells } = corners;
  const steps = graphOf(set).steps.subarray(terrain * 256);
  for (let distance = 1; ; distance++) {
    const ring = grow(painted, distance);
    const shore = rimPoints(ring, corners).filter(({ x, y }) => steps[cells[y * width + x]] === distance);
    if (shore.length === 0) return changed;
    const best = bestShore(corners, set, shore);
    if (best === undefined) continue;
    beforeWrite?.(ring);
    for (const { x, y } of shore) cells[y * width + x] = best;
    changed = ring;
  }
}

const canThreeMeet = memoize((set: TerrainSet) => {
  const { neighbours, steps } = graphOf(set);
  return set.transitions.some(([a, b]) => a !== b && neighbours[a].some((c) => c !== a && steps[b * 256 + c] === 1));
});

function rimPoints(ring: Rect, corners: Grid): Point[] {
  const points: Point[] = [];
  for (const span of outline(rectangle, ring, 1)) {
    forEachCell(intersect(span, boundsOf(corners)), (x, y) => points.push({ x, y }));
  }
  return points;
}

/**
 * The terrain that leaves the fewest cells without a tile, with ties going to the smallest change. Undefined if none
 * helps.
 */
function bestShore(corners: Grid, set: TerrainSet, shore: readonly Point[]): number | undefined {
  const indices = shore.map(({ x, y }) => y * corners.width + x);
  const before = indices.map((index) => corners.cells[index]);
  const shareOf = new Map<number, number>();
  for (const terrain of before) shareOf.set(terrain, (shareOf.get(terrain) ?? 0) + 1);
  let fewest = shareOf.size > 1 ? faultsAround(corners, set, shore) : 0;
  let best: number | undefined;
  for (const [terrain] of [...shareOf].sort(([, a], [, b]) => b - a)) {
    if (fewest === 0) break;
    for (const index of indices) corners.cells[index] = terrain;
    const faults = faultsAround(corners, set, shore);
    if (faults < fewest) [best, fewest] = [terrain, faults];
  }
  indices.forEach((index, place) => (corners.cells[index] = before[place]));
  return best;
}

function faultsAround(corners: Grid, set: TerrainSet, vertices: readonly Point[]): number {
  const faults = new Map<number, number>();
  for (const vertex of vertices) {
    forEachCell(intersect(cellsTouching(cellRect(vertex)), cellsOf(corners)), (x, y) =>
      faults.set(y * corners.width + x, faultOf(set, cornerPatternAt(corners, x, y))),
    );
  }
  return sumOf(faults.values(), (fault) => fault);
}

/**
 * The penalty for a cell: 1 for three terrains that no tile shows together, and far more for two that may not meet at
 * all.
 */
function faultOf(set: TerrainSet, pattern: Pattern): number {
  const terrains = junctionOf(unpackCorners(pattern));
  const { steps } = graphOf(set);
  const clash = (a: number, b: number): boolean => steps[a * 256 + b] > 1 && steps[a * 256 + b] !== UNJOINED;
  if (terrains.some((a) => terrains.some((b) => clash(a, b)))) return Infinity;
  return Number(terrains.length > 2 && !set.junctions?.some((junction) => String(junction) === String(terrains)));
}
