import { areNeighbours } from '../field.ts';
import type { Budget } from './budget.ts';
import { CLUE, UNKNOWN, type Knowledge } from './knowledge.ts';
import type { Deduction } from './patterns.ts';

/** Unknown cells that are tied to each other by numbers, and to no other cell. */
export interface Region {
  cells: number[];
  clues: number[];
}

/**
 * Every way to place a region's mines, as paths through one layer of states per cell. A state is what the half-filled
 * numbers still need, so placings that agree on it merge, and a long frontier costs its length rather than 2^length.
 * `layers[i][2 * state + mine]` is the state after cell `i`, or DEAD_END.
 */
export type Placings = Int32Array[];

export const DEAD_END = -1;

/** A layer with more states than this is abandoned, before it uses too much memory. */
const MAX_STATES = 50_000;

/** Takes the clue with the fewest cells left next, which keeps few clues half filled at a time. */
export function regionAround(knowledge: Knowledge, origin: number): Region {
  const region: Region = { cells: [], clues: [origin] };
  const taken = new Set<number>();
  const cellsLeft = new Map([[origin, knowledge.unknownAround[origin]]]);
  while (cellsLeft.size > 0) {
    const [next] = [...cellsLeft].reduce((best, entry) => (entry[1] < best[1] ? entry : best));
    for (const cell of knowledge.around(next, UNKNOWN)) {
      if (taken.has(cell)) continue;
      taken.add(cell);
      region.cells.push(cell);
      for (const clue of knowledge.around(cell, CLUE)) {
        if (!cellsLeft.has(clue)) region.clues.push(clue);
        const left = (cellsLeft.get(clue) ?? knowledge.unknownAround[clue]) - 1;
        if (left > 0) cellsLeft.set(clue, left);
        else cellsLeft.delete(clue);
      }
    }
  }
  return region;
}

/** Null when it would cost too much. */
export function placingsOf(knowledge: Knowledge, region: Region, budget: Budget): Placings | null {
  const layers: Placings = [];
  const cellsLeft = new Map<number, number>();
  let halfFilled: number[] = [];
  let states: number[][] = [[]];
  for (const cell of region.cells) {
    const fresh = knowledge.around(cell, CLUE).filter((clue) => !cellsLeft.has(clue));
    const clues = [...halfFilled, ...fresh];
    if (states.length > MAX_STATES || !budget.spend(states.length * (clues.length + 8))) return null;
    const touches = clues.map((clue) => Number(areNeighbours(knowledge.field, cell, clue)));
    const room = clues.map((clue, slot) => (cellsLeft.get(clue) ?? knowledge.unknownAround[clue]) - touches[slot]);
    clues.forEach((clue, slot) => cellsLeft.set(clue, room[slot]));
    const freshNeeds = fresh.map((clue) => knowledge.missing[clue]);

    const layer = new Int32Array(2 * states.length).fill(DEAD_END);
    const indexOf = new Map<string, number>();
    const nextStates: number[][] = [];
    for (let edge = 0; edge < layer.length; edge++) {
      const needs = needsAfter(states[edge >> 1].concat(freshNeeds), edge & 1, touches, room);
      if (!needs) continue;
      const key = String.fromCharCode(...needs);
      layer[edge] = indexOf.get(key) ?? nextStates.push(needs) - 1;
      indexOf.set(key, layer[edge]);
    }
    layers.push(layer);
    halfFilled = clues.filter((_, slot) => room[slot] > 0);
    states = nextStates;
  }
  return layers;
}

/** What the unfinished clues need once a cell is decided, or null if one of them can no longer be met. */
function needsAfter(needs: number[], mine: number, touches: number[], room: number[]): number[] | null {
  const after: number[] = [];
  for (let slot = 0; slot < needs.length; slot++) {
    const need = needs[slot] - mine * touches[slot];
    if (need < 0 || need > room[slot]) return null;
    if (room[slot] > 0) after.push(need);
  }
  return after;
}

/** Finds cells that are the same in every placing of a region that has changed. */
export function findInRegion(knowledge: Knowledge, budget: Budget): Deduction | null {
  const queue = knowledge.queues.region;
  for (let origin = queue.take(); origin >= 0 && !budget.isSpent; origin = queue.take()) {
    if (!knowledge.isLive(origin)) continue;
    const region = regionAround(knowledge, origin);
    for (const clue of region.clues) queue.drop(clue);
    const placings = placingsOf(knowledge, region, budget);
    const deduction = placings && certainCells(region, placings);
    if (deduction) return deduction;
  }
  return null;
}

function certainCells({ cells, clues }: Region, placings: Placings): Deduction | null {
  const deduction: Deduction = { rule: 'region', clues, safe: [], mines: [] };
  let finishes = Uint8Array.of(1);
  for (let index = cells.length - 1; index >= 0; index--) {
    const layer = placings[index];
    const earlier = new Uint8Array(layer.length / 2);
    const possible = [false, false];
    for (let edge = 0; edge < layer.length; edge++) {
      if (layer[edge] === DEAD_END || !finishes[layer[edge]]) continue;
      earlier[edge >> 1] = 1;
      possible[edge & 1] = true;
    }
    if (!possible[1]) deduction.safe.push(cells[index]);
    if (!possible[0]) deduction.mines.push(cells[index]);
    finishes = earlier;
  }
  return deduction.safe.length + deduction.mines.length > 0 ? deduction : null;
}
