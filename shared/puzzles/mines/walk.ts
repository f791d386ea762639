import type { Field } from './field.ts';
import { moveAt, type MinesMove } from './game.ts';
import type { Layout } from './layout.ts';
import type { Budget } from './solver/budget.ts';
import type { Odds } from './solver/odds.ts';
import type { Rule } from './solver/patterns.ts';
import { Sweep } from './solver/sweep.ts';
import { safestCell, think, type Risk } from './solver/think.ts';

/** What the exact solver met on its way through one board. */
export interface Walk {
  sweep: Sweep;
  ending: 'cleared' | 'exploded' | 'undecided';
  /** How often each rule was the simplest that worked. */
  steps: Record<Rule, number>;
  guesses: Risk[];
  /** The odds where logic first stopped. */
  firstOdds: Odds | null;
}

/**
 * An `honest` guess takes the safest cell and may hit a mine. A `lucky` one takes the safest cell that is not a mine,
 * to find the guesses that lie beyond it; it does not measure a player's chances.
 */
export type Guessing = 'honest' | 'lucky';

export function walkBoard(field: Field, layout: Layout, start: number, guessing: Guessing, budget: Budget): Walk {
  const sweep = new Sweep(field, layout);
  const steps = { single: 0, pair: 0, region: 0, total: 0 };
  const walk: Walk = { sweep, ending: 'cleared', steps, guesses: [], firstOdds: null };
  sweep.open(start);
  while (!sweep.isCleared) {
    const thought = think(sweep.knowledge, budget);
    if (thought.type === 'undecided') return { ...walk, ending: 'undecided' };
    if (thought.type === 'deduced') {
      steps[thought.deduction.rule]++;
      sweep.apply(thought.deduction);
      continue;
    }
    const guess = safestCell(sweep.knowledge, thought.odds, (cell) => guessing === 'honest' || !layout.mines[cell]);
    walk.guesses.push(guess);
    walk.firstOdds ??= thought.odds;
    if (layout.mines[guess.cell]) return { ...walk, ending: 'exploded' };
    sweep.open(guess.cell);
  }
  return walk;
}

/** The walk's moves. Where it stopped short, they go on to open the safe cells that are left. */
export function winningMoves({ sweep }: Walk): MinesMove[] {
  const { field, layout } = sweep;
  for (const cell of field.land) if (!layout.mines[cell]) sweep.open(cell);
  return sweep.clicks.map((cell) => moveAt(field, layout.mines[cell] ? 'flag' : 'open', cell));
}

/** The amount of work that gives an effort of 0.5. */
const MIDDLING_WORK = 250;

/** From 0 toward 1: how much clicking and thinking a board takes, luck aside. */
export function effortOf({ steps }: Pick<Walk, 'steps'>, bbbv: number): number {
  const work = bbbv + 8 * steps.pair + 20 * (steps.region + steps.total);
  return work / (work + MIDDLING_WORK);
}

/** The number of clicks, or the equivalent thinking, that gives this effort. */
export function workFor(effort: number): number {
  return (MIDDLING_WORK * effort) / (1 - effort);
}
