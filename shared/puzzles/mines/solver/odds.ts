import { clamp } from '../../../clamp.ts';
import type { Budget } from './budget.ts';
import type { Knowledge } from './knowledge.ts';
import { DEAD_END, placingsOf, regionAround, type Placings } from './region.ts';
import {
  both,
  either,
  logAdd,
  logChoose,
  NEVER,
  shifted,
  tallyLike,
  UNIT,
  waysAt,
  waysThrough,
  type Tally,
} from './tally.ts';

/** Each unknown cell's chance of being a mine. Exactly 0 and exactly 1 are proofs. */
export interface Odds {
  /** The cells that touch a number. */
  frontier: Map<number, number>;
  /** The rest, which all have one chance. */
  interior: number[];
  interiorRisk: number;
}

interface CountedRegion {
  cells: number[];
  placings: Placings;
  /** For each layer and state, the ways to get there. */
  reach: Tally[][];
  total: Tally;
}

/** Counts every layout that fits both the numbers and the total mine count. Null if the budget runs out. */
export function exactOdds(knowledge: Knowledge, budget: Budget): Odds | null {
  const regions = countRegions(knowledge, budget);
  if (!regions) return null;
  const before = [UNIT];
  for (const [index, { total }] of regions.entries()) {
    if (!budget.spend(3 * before[index].logs.length * total.logs.length)) return null;
    before.push(both(before[index], total));
  }

  const onFrontier = new Set(regions.flatMap(({ cells }) => cells));
  const interior = knowledge.unknownCells().filter((cell) => !onFrontier.has(cell));
  const wholeFrontier = before[regions.length];
  const spreadOver = (cells: number, mines: number): Tally =>
    tallyLike(wholeFrontier, (used) => logChoose(cells, mines - used));
  const interiorRisk = riskOf(
    waysThrough(wholeFrontier, 0, spreadOver(interior.length - 1, knowledge.minesLeft)),
    waysThrough(wholeFrontier, 0, spreadOver(interior.length - 1, knowledge.minesLeft - 1)),
  );

  const frontier = new Map<number, number>();
  let finish = spreadOver(interior.length, knowledge.minesLeft);
  for (let index = regions.length - 1; index >= 0; index--) {
    const { total } = regions[index];
    const elsewhere = tallyLike(total, (mines) => waysThrough(before[index], mines, finish));
    weighCells(regions[index], elsewhere, frontier);
    finish = tallyLike(before[index], (used) => waysThrough(total, used, finish));
  }
  return { frontier, interior, interiorRisk };
}

function countRegions(knowledge: Knowledge, budget: Budget): CountedRegion[] | null {
  if (!budget.spend(knowledge.field.land.length)) return null;
  const regions: CountedRegion[] = [];
  const counted = new Set<number>();
  for (const origin of knowledge.field.land) {
    if (!knowledge.isLive(origin) || counted.has(origin)) continue;
    const region = regionAround(knowledge, origin);
    for (const clue of region.clues) counted.add(clue);
    const placings = placingsOf(knowledge, region, budget);
    const reach = placings && countForward(placings, budget);
    if (!reach) return null;
    regions.push({ cells: region.cells, placings, reach, total: reach[placings.length][0] });
  }
  return regions;
}

function countForward(placings: Placings, budget: Budget): Tally[][] | null {
  const reach = [[UNIT]];
  for (const [index, layer] of placings.entries()) {
    const next: Tally[] = [];
    for (const [edge, state] of layer.entries()) {
      if (state === DEAD_END) continue;
      const ways = shifted(reach[index][edge >> 1], edge & 1);
      if (!budget.spend(3 * ways.logs.length)) return null;
      // States are numbered in the order that edges first reach them.
      next[state] = state < next.length ? either(next[state], ways) : ways;
    }
    reach.push(next);
  }
  return reach;
}

/** `elsewhere` is the ways to fill the rest of the board, by the mines that this region uses. */
function weighCells({ cells, placings, reach }: CountedRegion, elsewhere: Tally, risks: Map<number, number>): void {
  const noWay: Tally = { fewest: 0, logs: [] };
  let finishes = [elsewhere];
  for (let index = cells.length - 1; index >= 0; index--) {
    const layer = placings[index];
    const later = finishes;
    const finishBy = (edge: number): Tally => (layer[edge] === DEAD_END ? noWay : later[layer[edge]]);
    let safe = NEVER;
    let mined = NEVER;
    finishes = reach[index].map((start, state) => {
      const [ifSafe, ifMined] = [finishBy(2 * state), finishBy(2 * state + 1)];
      safe = logAdd(safe, waysThrough(start, 0, ifSafe));
      mined = logAdd(mined, waysThrough(start, 1, ifMined));
      return tallyLike(start, (used) => logAdd(waysAt(ifSafe, used), waysAt(ifMined, used + 1)));
    });
    risks.set(cells[index], riskOf(safe, mined));
  }
}

/** Rounding must never turn a tiny risk into 0, or a near certainty into 1. */
function riskOf(safeWays: number, minedWays: number): number {
  if (minedWays === NEVER) return 0;
  if (safeWays === NEVER) return 1;
  const risk = 1 / (1 + Math.exp(safeWays - minedWays));
  return clamp(risk, Number.EPSILON, 1 - Number.EPSILON);
}
