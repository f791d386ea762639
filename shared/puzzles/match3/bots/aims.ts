import { memoize } from '../../../memoize.ts';
import type { Board } from '../engine/board.ts';
import { neighboursOf } from '../engine/cells.ts';
import type { Layout } from '../engine/layout.ts';
import { remaining } from '../engine/progress.ts';
import { INGREDIENT, isPermanent } from '../piece.ts';
import { colorNumber, hasGoal } from '../settings.ts';

/** What a hit on each thing is worth to the goals that are still open, where a plain gem is worth 1. */
export interface Aims {
  /** By colour number. */
  colors: number[];
  jelly: number;
  crate: number;
  spreader: number;
  lock: number;
  /** For bringing an ingredient one cell nearer to an exit. */
  ingredientStep: number;
  underIngredient: ReadonlySet<number>;
  /** What a blast can expect from a cell, wherever it falls. */
  averageCell: number;
  /** The worth of the piece now on `to` having come from `from`. */
  exitGain(from: number, to: number): number;
}

const GOAL = 10;
const OBSTACLE = 3;
const NONE: ReadonlySet<number> = new Set();

export function aimsOf(board: Board): Aims {
  const { layout, pieces, left } = board;
  const { settings } = layout;
  const colors = board.collected.map(() => 1);
  let wantedCells = 0;
  for (const goal of settings.goals) {
    if (goal.type === 'score' || remaining(board, goal) === 0) continue;
    if (goal.type === 'collect') colors[colorNumber(goal.color)] = GOAL / 2;
    wantedCells += goal.type === 'collect' ? layout.cells.length / layout.colors.length / 2 : left[goal.type];
  }
  const delivers = left.ingredients > 0 && hasGoal(settings, 'ingredients');
  const underIngredient = delivers ? cellsUnderIngredients(board) : NONE;
  return {
    colors,
    jelly: hasGoal(settings, 'jelly') ? GOAL : 1,
    crate: hasGoal(settings, 'crates') ? GOAL : OBSTACLE,
    spreader: hasGoal(settings, 'spreaders') ? 2 * GOAL : 2 * OBSTACLE,
    lock: OBSTACLE,
    ingredientStep: delivers ? GOAL : 0,
    underIngredient,
    averageCell: 1 + GOAL * Math.min(0.5, (wantedCells + underIngredient.size) / layout.cells.length),
    exitGain: (from, to) =>
      delivers && pieces[to] === INGREDIENT ? GOAL * (exitDistances(layout)[from] - exitDistances(layout)[to]) : 0,
  };
}

function cellsUnderIngredients({ layout, pieces }: Board): Set<number> {
  const distances = exitDistances(layout);
  const under = new Set<number>();
  for (const cell of layout.cells) {
    if (pieces[cell] !== INGREDIENT) continue;
    const lane = layout.lanes[layout.laneAt[cell]];
    for (let place = lane.indexOf(cell) + 1; distances[lane[place]] < distances[lane[place - 1]]; place++)
      under.add(lane[place]);
  }
  return under;
}

const SWAP_COST = 4;
const FAR = 255;

/** How far an ingredient on each cell is from an exit. A swap is harder to come by than a fall, and counts for more. */
export const exitDistances = memoize((layout: Layout): Uint8Array => {
  const distances = layout.exits.map((exit) => (exit ? 0 : FAR));
  const pending = new Set(layout.cells.filter((cell) => layout.exits[cell]));
  const offer = (cell: number, distance: number): void => {
    if (isPermanent(layout.painted[cell]) || distance >= distances[cell]) return;
    distances[cell] = distance;
    pending.add(cell);
  };
  for (const cell of pending) {
    pending.delete(cell);
    const lane = layout.lanes[layout.laneAt[cell]];
    if (lane[0] !== cell) offer(lane[lane.indexOf(cell) - 1], distances[cell] + 1);
    for (const beside of neighboursOf(layout, cell)) offer(beside, distances[cell] + SWAP_COST);
  }
  return distances;
});
