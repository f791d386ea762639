import TinyQueue from 'tinyqueue';
import { cellAt, pointAt, type Point } from '../../../grid/grid.ts';
import { cellRect, unionOf } from '../../../grid/rect.ts';
import { NO_REGION, regionAt } from './regions.ts';
import { isFenced, stepsAt } from './steps.ts';
import { COST_UNIT, type WalkMap } from './walk-map.ts';

// Whole numbers, so that equally cheap paths tie exactly and the search can follow just one of them.
const STRAIGHT = 1_000_000;
const DIAGONAL = 1_414_214;

export interface Route {
  to: Point;
  cost: number;
  /** Every cell after the start. */
  cells(): Point[];
}

interface Open {
  index: number;
  spent: number;
  estimate: number;
}

/** What a step to a neighbour costs, or 0 if it is impassable or the step would cut a corner. */
export function stepCost(map: WalkMap, from: Point, step: Point): number {
  return stepUnits(map, from.x, from.y, step) / (STRAIGHT * COST_UNIT);
}

function stepUnits(map: WalkMap, x: number, y: number, step: Point): number {
  const units = cellAt(map, x + step.x, y + step.y);
  if (map.stagger || !step.x || !step.y) return isFenced(map, x, y, step.x, step.y) ? 0 : units * STRAIGHT;
  if (
    map.fences &&
    (isCornerFenced(map, x, y, step.x, step.y) || isCornerFenced(map, x + step.x, y + step.y, -step.x, -step.y))
  )
    return 0;
  return cellAt(map, x + step.x, y) && cellAt(map, x, y + step.y) ? units * DIAGONAL : 0;
}

function isCornerFenced(map: WalkMap, x: number, y: number, stepX: number, stepY: number): boolean {
  return isFenced(map, x, y, stepX, 0) || isFenced(map, x, y, 0, stepY);
}

/** The cheapest route to the nearest of `targets`, if any can be reached. */
export function cheapestRoute(map: WalkMap, from: Point, targets: readonly Point[]): Route | undefined {
  const [route] = cheapestRoutes(map, from, targets);
  return route;
}

/** The cheapest route to each cell of `targets` that can be reached, cheapest first. One A* search finds them all. */
export function* cheapestRoutes(map: WalkMap, from: Point, targets: readonly Point[]): Generator<Route, void> {
  const { width } = map;
  const home = regionAt(map.regions, from);
  const reachable = targets.filter((target) => home !== NO_REGION && regionAt(map.regions, target) === home);
  const wanted = new Set(reachable.map(({ x, y }) => y * width + x));
  if (wanted.size === 0) return;
  const leastToGo = lowerBound(map, reachable);
  const best = new Float64Array(map.cells.length);
  /** The `codeOf` the step into a cell; 0 until the search gets there. */
  const cameBy = new Uint8Array(map.cells.length);
  const start = from.y * width + from.x;
  cameBy[start] = 1;
  const open = new TinyQueue<Open>(
    [{ index: start, spent: 0, estimate: 0 }],
    (a, b) => a.estimate - b.estimate || b.spent - a.spent,
  );
  const trace = (end: number): Point[] => {
    const cells: Point[] = [];
    for (let index = end; index !== start;) {
      cells.push(pointAt(map, index));
      const step = stepOf(cameBy[index]);
      index -= step.y * width + step.x;
    }
    return cells.reverse();
  };
  for (let next = open.pop(); next && wanted.size > 0; next = open.pop()) {
    const { index, spent } = next;
    if (spent > best[index]) continue;
    const x = index % width;
    const y = (index - x) / width;
    if (wanted.delete(index)) yield { to: { x, y }, cost: spent / (STRAIGHT * COST_UNIT), cells: () => trace(index) };
    for (const step of stepsAt(map, x, y)) {
      const units = stepUnits(map, x, y, step);
      const neighbour = index + step.y * width + step.x;
      if (!units || (cameBy[neighbour] && best[neighbour] <= spent + units)) continue;
      best[neighbour] = spent + units;
      cameBy[neighbour] = codeOf(step);
      open.push({
        index: neighbour,
        spent: spent + units,
        estimate: spent + units + leastToGo(x + step.x, y + step.y),
      });
    }
  }
}

function codeOf({ x, y }: Point): number {
  return 1 + (x + 1) + 3 * (y + 1);
}

function stepOf(code: number): Point {
  return { x: ((code - 1) % 3) - 1, y: Math.floor((code - 1) / 3) - 1 };
}

/** The cost of reaching the box around the targets over the cheapest terrain, with nothing in the way. */
function lowerBound({ cheapest, stagger }: WalkMap, targets: readonly Point[]): (x: number, y: number) => number {
  const box = unionOf(targets.map(cellRect));
  const aslant = stagger ? STRAIGHT : DIAGONAL;
  return (x, y) => {
    const across = Math.max(0, box.x - x, x - (box.x + box.width - 1));
    const down = Math.max(0, box.y - y, y - (box.y + box.height - 1));
    return cheapest * (Math.min(across, down) * aslant + Math.abs(across - down) * STRAIGHT);
  };
}

export function roundCost(cost: number): number {
  return Math.round(cost * 10) / 10;
}
