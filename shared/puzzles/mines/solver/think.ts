import type { Budget } from './budget.ts';
import type { Knowledge } from './knowledge.ts';
import { exactOdds, type Odds } from './odds.ts';
import { findPattern, type Deduction } from './patterns.ts';
import { findInRegion } from './region.ts';

/** `stuck` is a proof that no cell is certain. `undecided` only means that the budget ran out. */
export type SolverStep =
  { type: 'deduced'; deduction: Deduction } | { type: 'stuck'; odds: Odds } | { type: 'undecided' };

export interface Risk {
  cell: number;
  risk: number;
}

/** Risks this close differ only by rounding error. */
const TIE = 1e-9;

/** One step of the exact solver, by the simplest rule that gives one. */
export function think(knowledge: Knowledge, budget: Budget): SolverStep {
  const deduction = findPattern(knowledge) ?? findInRegion(knowledge, budget);
  if (deduction) return { type: 'deduced', deduction };
  const odds = exactOdds(knowledge, budget);
  if (!odds) return { type: 'undecided' };
  const safe = cellsWithRisk(odds, 0);
  const mines = cellsWithRisk(odds, 1);
  if (safe.length + mines.length === 0) return { type: 'stuck', odds };
  return { type: 'deduced', deduction: { rule: 'total', clues: [], safe, mines } };
}

/** The least risky cell that `allowed` accepts. Among equals, one with few unknown neighbours tells the most. */
export function safestCell(knowledge: Knowledge, odds: Odds, allowed: (cell: number) => boolean = () => true): Risk {
  const { unknownAround } = knowledge;
  let best: Risk = { cell: -1, risk: Infinity };
  const consider = (risk: number, cell: number): void => {
    const isTie = Math.abs(risk - best.risk) < TIE;
    if ((isTie ? unknownAround[cell] < unknownAround[best.cell] : risk < best.risk) && allowed(cell))
      best = { cell, risk };
  };
  odds.frontier.forEach(consider);
  for (const cell of odds.interior) consider(odds.interiorRisk, cell);
  return best;
}

function cellsWithRisk({ frontier, interior, interiorRisk }: Odds, wanted: number): number[] {
  const cells = [...frontier.keys()].filter((cell) => frontier.get(cell) === wanted);
  return interiorRisk === wanted ? cells.concat(interior) : cells;
}
