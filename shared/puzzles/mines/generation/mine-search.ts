import type { Random } from '../../../random.ts';
import { climb, type Costed } from '../../climb.ts';
import type { Range } from '../../recipe.ts';
import { neighboursOf, type Field } from '../field.ts';
import { bbbvOf, createLayout } from '../layout.ts';
import { Budget } from '../solver/budget.ts';
import { CLUE, UNKNOWN } from '../solver/knowledge.ts';
import { findPattern } from '../solver/patterns.ts';
import { Sweep } from '../solver/sweep.ts';
import { think } from '../solver/think.ts';
import { effortOf } from '../walk.ts';
import type { Logic } from './recipe.ts';

export interface MineSearch {
  field: Field;
  start: number;
  /** The cells that may gain or lose a mine. */
  sites: readonly number[];
  /** The mines on other cells. */
  kept: readonly number[];
  /** How many mines the sites may hold, and how many they begin with. */
  counts: Range;
  firstCount: number;
  logic: Logic;
  target: number;
  random: Random;
}

interface Draft extends Costed {
  mines: number[];
  /** Where the allowed logic stopped: the hidden cells that touch a number, and the mines around hidden cells. */
  blocking: number[];
  /** Null unless the allowed logic clears the board. */
  difficulty: number | null;
  hasNeededLogic: boolean;
}

/** How many cells the solver may work out in all. */
const BUDGET = 400_000;
const MOST_STEPS = 3000;
const SOLVER_STEPS = 200_000;
const NEAR_ENOUGH = 0.012;
/**
 * The cost of each required deduction that a level does not need. A board that logic cannot finish costs more than all
 * of them together.
 */
const MISSING_RULE = 0.2;
const STUCK = 2;

/** Mines that the allowed logic finds without a guess, as near to the target as it can. Null if there were none. */
export function searchMines(search: MineSearch): number[] | null {
  const { field, sites, kept, counts, firstCount, target, random } = search;
  const isSite = new Set(sites);

  const change = ({ mines, blocking, difficulty, hasNeededLogic }: Draft): Draft => {
    const next = new Set(mines);
    const add = (cells: readonly number[]): boolean => {
      const vacant = cells.filter((cell) => isSite.has(cell) && !next.has(cell));
      return vacant.length > 0 && Boolean(next.add(random.pick(vacant)));
    };
    const remove = (cells: readonly number[]): boolean => {
      const mined = cells.filter((cell) => next.has(cell));
      return mined.length > 0 && next.delete(random.pick(mined));
    };
    const isTooEasy = difficulty !== null && (difficulty < target || !hasNeededLogic);
    const roll = random.below(4);
    if (difficulty === null) {
      if (!remove(blocking) && !remove(mines)) add(sites);
      else if (roll > 0 || next.size < counts[0]) add(roll === 1 ? blocking : sites);
    } else if (roll === 0 && isTooEasy && mines.length < counts[1]) add(sites);
    else if (roll === 0 && !isTooEasy && mines.length > counts[0]) remove(mines);
    else if (mines.length > 0) {
      const mine = random.pick(mines);
      if (add(roll === 1 ? sites : [...neighboursOf(field, mine)])) next.delete(mine);
    }
    if (next.size < counts[0]) add(sites);
    return assess([...next], search);
  };

  const steps = Math.min(MOST_STEPS, BUDGET / field.land.length);
  const start = assess(random.shuffle([...sites]).slice(0, firstCount), search);
  const best = climb(start, change, ({ cost }, step) => cost > NEAR_ENOUGH && step < steps);
  return best.difficulty !== null && best.hasNeededLogic ? [...kept, ...best.mines] : null;
}

/** Solves as the analysis does, but stops at the first step that is not allowed. */
function assess(mines: number[], { field, start, kept, logic, target }: MineSearch): Draft {
  const layout = createLayout(field, [...kept, ...mines]);
  const sweep = new Sweep(field, layout);
  const { knowledge } = sweep;
  const steps = { single: 0, pair: 0, region: 0, total: 0 };
  const budget = new Budget(SOLVER_STEPS);
  const thinksFurther = logic.allowed.some((rule) => rule !== 'pair');
  sweep.open(start);
  while (!sweep.isCleared) {
    const thought = thinksFurther ? think(knowledge, budget) : undefined;
    const deduction = thought ? thought.type === 'deduced' && thought.deduction : findPattern(knowledge);
    if (!deduction || (deduction.rule !== 'single' && !logic.allowed.includes(deduction.rule))) break;
    steps[deduction.rule]++;
    sweep.apply(deduction);
  }

  if (!sweep.isCleared || budget.isSpent) {
    const blocking = [...field.land].filter((cell) =>
      knowledge.status[cell] === UNKNOWN
        ? knowledge.around(cell, CLUE).length > 0
        : layout.mines[cell] && knowledge.unknownAround[cell] > 0,
    );
    const cost = STUCK + knowledge.unknownCount / field.land.length;
    return { mines, blocking, difficulty: null, hasNeededLogic: false, cost };
  }
  const difficulty = effortOf({ steps }, bbbvOf(field, layout));
  const missing = logic.needed.filter((rule) => steps[rule] === 0).length;
  // Until a draft needs the required logic, small misses of the target are not penalized.
  const cost = MISSING_RULE * missing + Math.max(missing > 0 ? 0.08 : 0, Math.abs(difficulty - target));
  return { mines, blocking: [], difficulty, hasNeededLogic: missing === 0, cost };
}
