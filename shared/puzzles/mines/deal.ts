import { Random } from '../../random.ts';
import { areNeighbours, type Field } from './field.ts';
import { createLayout, toggleMine, type Layout } from './layout.ts';
import type { MinesSettings } from './level.ts';
import { Budget } from './solver/budget.ts';
import { CLUE, UNKNOWN } from './solver/knowledge.ts';
import { findPattern } from './solver/patterns.ts';
import { Sweep } from './solver/sweep.ts';

export type DealRules = Pick<MinesSettings, 'mineCount' | 'noGuess'>;

interface Dealer {
  /** The cells that may hold a mine, in random order. */
  sites: Uint16Array;
  random: Random;
  budget: Budget;
}

/** The budget in cells solved. It is clamped between a minimum and a maximum number of passes over the board. */
const BUDGET = 600_000;
const LEAST_PASSES = 40;
const MOST_PASSES = 3000;
const MOVE_COST = 16;
const SEARCH_COST = 1 / 16;
/** A layout that still needs changes after this many passes is replaced by a new one. */
const PASSES_PER_LAYOUT = 60;
const TARGET_DRAWS = 12;

/**
 * Lays mines away from the first click, and from its neighbours too where there is room. Null if no board that needs no
 * guess was found within the budget.
 */
export function deal(
  field: Field,
  { mineCount, noGuess }: DealRules,
  firstClick: number,
  seed: number,
  mostWork = Infinity,
): Layout | null {
  const random = Random.seeded(seed);
  const distant = field.land.filter((cell) => cell !== firstClick && !areNeighbours(field, cell, firstClick));
  const sites = distant.length >= mineCount ? distant : field.land.filter((cell) => cell !== firstClick);
  const scatter = (): Layout => createLayout(field, random.shuffle(sites).subarray(0, mineCount));
  if (!noGuess) return scatter();

  const cells = field.land.length;
  const budget = new Budget(Math.min(Math.max(BUDGET, LEAST_PASSES * cells), MOST_PASSES * cells, mostWork));
  while (!budget.isSpent) {
    const layout = scatter();
    for (let pass = 0; pass < PASSES_PER_LAYOUT && budget.spend(cells); pass++) {
      const sweep = new Sweep(field, layout);
      sweep.open(firstClick);
      if (!solveByMovingMines(sweep, { sites, random, budget })) return layout;
    }
  }
  return null;
}

/**
 * Solves the board, moving a mine out of the way wherever logic stops, and says whether it had to. A move changes
 * numbers that earlier steps relied on, so only a pass without one proves the layout.
 */
function solveByMovingMines(sweep: Sweep, dealer: Dealer): boolean {
  let wasStuck = false;
  while (!sweep.isCleared) {
    const deduction = findPattern(sweep.knowledge);
    if (deduction) {
      sweep.apply(deduction);
      continue;
    }
    wasStuck = true;
    const source = blockingMine(sweep, dealer);
    const target = vacantSite(sweep, dealer);
    if (source === undefined || target === undefined || !dealer.budget.spend(MOVE_COST)) break;
    flipCell(sweep, source);
    flipCell(sweep, target);
  }
  return wasStuck;
}

/** A mine at the edge of what is open; or else in a wall that shuts cells in; or else on an island. */
function blockingMine({ layout, knowledge }: Sweep, dealer: Dealer): number | undefined {
  const isHidden = (cell: number): boolean => knowledge.status[cell] === UNKNOWN;
  const findMine = (wanted: (cell: number) => boolean): number | undefined =>
    findSite(dealer, (cell) => layout.mines[cell] === 1 && wanted(cell));
  return (
    findMine((cell) => isHidden(cell) && knowledge.around(cell, CLUE).length > 0) ??
    findMine((cell) => !isHidden(cell) && knowledge.unknownAround[cell] > 0) ??
    findMine(isHidden)
  );
}

/** A mine does least harm where the solver has not been yet, and after that where there are few others. */
function vacantSite({ layout, knowledge }: Sweep, dealer: Dealer): number | undefined {
  let best: number | undefined;
  for (let draw = 0; draw < TARGET_DRAWS; draw++) {
    const site = dealer.random.pick(dealer.sites);
    if (layout.mines[site]) continue;
    if (knowledge.status[site] === CLUE) {
      if (best === undefined || layout.numbers[site] < layout.numbers[best]) best = site;
    } else if (knowledge.around(site, CLUE).length === 0 && knowledge.unknownAround[site] > 2) return site;
  }
  return best ?? findSite(dealer, (site) => !layout.mines[site]);
}

function findSite({ sites, random, budget }: Dealer, wanted: (site: number) => boolean): number | undefined {
  const offset = random.below(sites.length);
  for (let step = 0; step < sites.length && budget.spend(SEARCH_COST); step++) {
    const site = sites[(offset + step) % sites.length];
    if (wanted(site)) return site;
  }
  return undefined;
}

/** Adds or removes a mine while the solver is running, and corrects what the solver knows. */
function flipCell({ field, layout, knowledge }: Sweep, cell: number): void {
  const change = layout.mines[cell] ? -1 : 1;
  const wasKnown = knowledge.status[cell] !== UNKNOWN;
  if (wasKnown) knowledge.forget(cell);
  toggleMine(field, layout, cell);
  knowledge.amend(cell, change);
  if (wasKnown && change > 0) knowledge.learnMine(cell);
  if (wasKnown && change < 0) knowledge.learnNumber(cell, layout.numbers[cell]);
}
