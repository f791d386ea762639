import { isInside } from '../../../grid/grid.ts';
import { opposite, steps, type Direction } from '../directions.ts';
import { BLANK } from '../piece.ts';
import { cellOf, indexOf, stepOf, type Frame } from './cells.ts';

export interface Slide {
  from: number;
  to: number;
}

/** The ways that pieces can fall. They never form a loop, so falling always ends. */
export interface Flow {
  /** Cells in the order that a piece falls through them, across blanks and portals. Solid pieces divide lanes. */
  lanes: number[][];
  /** Each cell's place in `lanes`; -1 on a circle. */
  laneAt: Int16Array;
  /** Steps into another lane: diagonal, or where a lane runs into one. The highest come first, and left before right. */
  slides: Slide[];
  /** For each cell, where a piece can go from it in one step. */
  onward: number[][];
  /** How far along its direction of fall each cell lies. */
  depth: Uint8Array;
}

export interface Ground extends Frame {
  /** The cells that can hold a gem, in reading order. */
  cells: number[];
  /** The pieces as painted, by slot. */
  painted: Int32Array;
  /** The direction of fall of each of `cells`. */
  fall: Map<number, Direction>;
  /** From where pieces go in to where they come out. */
  portals: Map<number, number>;
  solidBlanks: boolean;
}

export function traceFlow(ground: Ground): Flow {
  const onward = Array.from({ length: ground.length }, (): number[] => []);
  const laneAt = new Int16Array(ground.length).fill(-1);
  const depth = depthsOf(ground);
  const { next, spurs } = linkCells(ground.fall, (cell) => cellBelow(ground, cell));
  for (const [from, to] of ground.portals) next.set(from, to);
  const lanes = chainsOf(ground.cells, next);
  // How many portals have lifted a piece on its way down its lane.
  const lifts = new Uint8Array(ground.length);
  for (const [index, lane] of lanes.entries()) {
    for (const [place, cell] of lane.entries()) {
      laneAt[cell] = index;
      if (place === 0) continue;
      const previous = lane[place - 1];
      onward[previous].push(cell);
      lifts[cell] = lifts[previous] + Number(depth[cell] <= depth[previous]);
    }
  }

  // If everything falls one way, only a slide that reverses a portal's lift can form a loop. Such slides are left out.
  const candidates = [...spurs, ...diagonalSteps(ground, depth)].filter(
    ({ from, to }) => laneAt[from] >= 0 && laneAt[to] >= 0,
  );
  const fallsOneWay = new Set(ground.fall.values()).size === 1;
  const mayLoop = ({ from, to }: Slide): boolean => !fallsOneWay || lifts[to] < lifts[from];
  for (const slide of candidates) if (!mayLoop(slide)) onward[slide.from].push(slide.to);
  for (const { from, to } of candidates.filter(mayLoop)) if (!leadsTo(onward, to, from)) onward[from].push(to);
  return { lanes, laneAt, onward, depth, slides: candidates.filter(({ from, to }) => onward[from].includes(to)) };
}

/** Each belt's cells in the order that it runs. Its last cell leads to its first. */
export function traceBelts(frame: Frame, arrows: ReadonlyMap<number, Direction>): number[][] {
  const { next } = linkCells(arrows, (cell, direction) => cell + stepOf(frame, direction));
  const belts = chainsOf([...arrows.keys()], next);
  const used = new Set(belts.flat());
  for (const start of arrows.keys()) {
    if (used.has(start)) continue;
    const ring = follow(start, next);
    for (const cell of ring) used.add(cell);
    belts.push(ring);
  }
  return belts.filter(({ length }) => length > 1);
}

/**
 * Links each cell to the one that it points at. Where several point at one, the one in a straight line is linked, and
 * the rest become side branches (`spurs`).
 */
function linkCells(
  arrows: ReadonlyMap<number, Direction>,
  targetOf: (cell: number, direction: Direction) => number,
): { next: Map<number, number>; spurs: Slide[] } {
  const links = [...arrows]
    .map(([from, direction]) => ({ from, to: targetOf(from, direction), direction }))
    .filter(({ to, direction }) => arrows.has(to) && arrows.get(to) !== opposite(direction));
  const bends = ({ to, direction }: (typeof links)[number]): number => Number(arrows.get(to) !== direction);
  const next = new Map<number, number>();
  const fed = new Set<number>();
  const spurs: Slide[] = [];
  for (const { from, to } of links.sort((a, b) => bends(a) - bends(b))) {
    if (fed.has(to)) spurs.push({ from, to });
    else next.set(from, to);
    fed.add(to);
  }
  return { next, spurs };
}

/** Where a piece falls to, or -1. The ends of a portal have no other link. */
function cellBelow(ground: Ground, cell: number): number {
  const { painted, portals, solidBlanks, fall } = ground;
  const step = steps[fall.get(cell) ?? 'down'];
  let [x, y] = cellOf(ground, cell);
  do [x, y] = [x + step.x, y + step.y];
  while (!solidBlanks && isInside(ground, x, y) && painted[indexOf(ground, x, y)] === BLANK);
  const below = indexOf(ground, x, y);
  return portals.has(cell) || [...portals.values()].includes(below) ? -1 : below;
}

/** The chains that have a start. Cells on a ring are in none. */
function chainsOf(cells: readonly number[], next: ReadonlyMap<number, number>): number[][] {
  const fed = new Set(next.values());
  return cells.filter((cell) => !fed.has(cell)).map((start) => follow(start, next));
}

function follow(start: number, next: ReadonlyMap<number, number>): number[] {
  const chain = [start];
  for (let cell = next.get(start); cell !== undefined && cell !== start; cell = next.get(cell)) chain.push(cell);
  return chain;
}

function depthsOf(ground: Ground): Uint8Array {
  const depth = new Uint8Array(ground.length);
  for (const [cell, direction] of ground.fall) {
    const [x, y] = cellOf(ground, cell);
    depth[cell] = { down: y, left: ground.width - 1 - x, up: ground.height - 1 - y, right: x }[direction];
  }
  return depth;
}

function diagonalSteps(ground: Ground, depth: Uint8Array): Slide[] {
  const { fall, portals, stride } = ground;
  return [...fall]
    .filter(([from]) => !portals.has(from))
    .sort(([a], [b]) => depth[a] - depth[b])
    .flatMap(([from, direction]) => {
      const ahead = from + stepOf(ground, direction);
      const sideways = steps[direction].x === 0 ? 1 : stride;
      return [ahead - sideways, ahead + sideways]
        .filter((to) => fall.get(to) === direction)
        .map((to) => ({ from, to }));
    });
}

function leadsTo(onward: readonly number[][], start: number, goal: number): boolean {
  const seen = new Uint8Array(onward.length);
  const pending = [start];
  for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
    if (cell === goal) return true;
    if (seen[cell]) continue;
    seen[cell] = 1;
    for (const next of onward[cell]) pending.push(next);
  }
  return false;
}
