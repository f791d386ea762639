import { BLANK, isPermanent } from '../piece.ts';
import { reach, type Frame } from './cells.ts';

export interface Slide {
  from: number;
  to: number;
}

/** The ways that pieces can travel. They never form a loop, so falling always ends. */
export interface Flow {
  /** Cells in the order that a piece falls through them, across blanks and portals. Stones divide lanes. */
  lanes: number[][];
  /** Each cell's place in `lanes`; -1 on a circle of portals. */
  laneAt: Int16Array;
  /** Diagonal steps, top row first, and for each piece left before right. */
  slides: Slide[];
  /** For each cell, where a piece can go from it in one step. */
  onward: number[][];
}

export interface Ground extends Frame {
  /** The cells that can hold a gem, in reading order. */
  cells: number[];
  /** The pieces as painted. */
  painted: Uint8Array;
  /** From where pieces go in to where they come out. */
  portals: Map<number, number>;
  solidBlanks: boolean;
}

export function traceFlow(ground: Ground): Flow {
  const onward = Array.from({ length: ground.length }, (): number[] => []);
  const laneAt = new Int16Array(ground.length).fill(-1);
  const lanes = traceLanes(ground);
  // How many portals have lifted a piece on its way down its lane.
  const lifts = new Uint8Array(ground.length);
  const rowOf = (cell: number): number => Math.floor(cell / ground.stride);
  for (const [index, lane] of lanes.entries()) {
    for (const [place, cell] of lane.entries()) {
      laneAt[cell] = index;
      if (place === 0) continue;
      const previous = lane[place - 1];
      onward[previous].push(cell);
      lifts[cell] = lifts[previous] + Number(rowOf(cell) <= rowOf(previous));
    }
  }

  // Only a slide that undoes a lift can close a loop, so only those are searched, and left out if they would.
  const candidates = diagonalSteps(ground, laneAt);
  const undoesLift = ({ from, to }: Slide): boolean => lifts[to] < lifts[from];
  for (const slide of candidates) if (!undoesLift(slide)) onward[slide.from].push(slide.to);
  for (const { from, to } of candidates.filter(undoesLift)) {
    if (!reach([to], (cell) => onward[cell]).has(from)) onward[from].push(to);
  }
  return { lanes, laneAt, onward, slides: candidates.filter(({ from, to }) => onward[from].includes(to)) };
}

function traceLanes({ cells, painted, portals, solidBlanks, stride, length }: Ground): number[][] {
  const portalsOut = new Set(portals.values());
  const below = new Map(portals);
  for (const cell of cells) {
    if (portals.has(cell)) continue;
    let next = cell + stride;
    while (!solidBlanks && painted[next] === BLANK) next += stride;
    if (next < length && !isPermanent(painted[next]) && !portalsOut.has(next)) below.set(cell, next);
  }
  const fed = new Set(below.values());
  return cells
    .filter((cell) => !fed.has(cell))
    .map((top) => {
      const lane = [];
      for (let cell: number | undefined = top; cell !== undefined; cell = below.get(cell)) lane.push(cell);
      return lane;
    });
}

function diagonalSteps({ cells, portals, stride }: Ground, laneAt: Int16Array): Slide[] {
  return cells
    .filter((from) => laneAt[from] >= 0 && !portals.has(from))
    .flatMap((from) => [from + stride - 1, from + stride + 1].map((to) => ({ from, to })))
    .filter(({ to }) => laneAt[to] >= 0);
}
