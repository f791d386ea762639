import type { Setup } from '../pieces.ts';
import { Board } from './board.ts';
import { LongSearch } from './long-search.ts';
import { MateSearch } from './mate-search.ts';
import { legalMoves } from './moves.ts';
import { listSolution } from './solution-tree.ts';
import type { Step } from './win.ts';

/** Limits on work. Those of searches count positions. */
export interface Budget {
  /** For trying every move, up to the depth that was asked for. */
  exhaustive: number;
  /** For finding a longer win. */
  long: number;
  /** For trying every move past that depth, to prove that a win is the shortest. */
  further: number;
  /** The defences that a solution may list. */
  defences: number;
}

export interface WinQuery {
  /** Up to wins of this length, every move is tried. */
  depth: number;
  /** The length that a puzzle allows. Every move is tried this far too, unless such a win is found sooner. */
  goal?: number;
  /** The longest win to look for. */
  most: number;
  budget: Budget;
  /** Legal moves from the setup that are claimed to win, such as a published line. */
  suggestion?: readonly number[];
}

export interface ForcedWin {
  /** First moves that win as quickly as the solution. */
  keys: number[];
  /** It is proved that there is no other key. */
  hasAllKeys: boolean;
  steps: Step<number>[];
}

export interface WinSearch {
  win: ForcedWin | null;
  /** It is proved that no win takes this many moves or fewer. */
  cleared: number;
}

/** Once a win by checks is known, looking for a shorter one, or for other keys, gets this share of the long budget. */
const AFTER_WIN_SHARE = 1 / 8;
/** Once a win meets the goal, proving it the shortest gets this share of the exhaustive budget. */
const GOAL_MET_SHARE = 1 / 10;

/** The shortest forced win that is found for the side to move. */
export function findForcedWin(setup: Setup, query: WinQuery): WinSearch {
  const { depth, goal = 0, most, budget } = query;
  const search = new MateSearch(new Board(setup), budget.exhaustive);
  const short = deepen(search, { win: null, cleared: 0 }, depth, budget);
  if (short.win || short.cleared >= most) return short;

  const long = findLongWin(setup, query, short.cleared);
  if (search.exhausted) return { ...short, win: long };
  const moves = long?.steps[0].moves ?? Infinity;
  const needsVerdict = goal > depth && moves > goal;
  if (!needsVerdict) search.allow(moves <= goal ? budget.exhaustive * GOAL_MET_SHARE : budget.further);
  const further = deepen(search, short, needsVerdict || !long ? goal : moves, budget);
  if (!further.win || !long) return { ...further, win: further.win ?? long };
  if (further.win.hasAllKeys || further.win.steps[0].moves < moves) return further;
  return { ...further, win: { ...long, keys: [...new Set([...long.keys, ...further.win.keys])] } };
}

/** Tries every move, for ever longer wins. */
function deepen(search: MateSearch, { cleared }: WinSearch, most: number, budget: Budget): WinSearch {
  const candidates = legalMoves(search.board);
  for (let moves = cleared + 1; moves <= most; moves++) {
    const keys = candidates.filter((move) => search.winsWith(move, moves));
    const hasAllKeys = !search.exhausted;
    if (keys.length > 0) {
      // Following a win that is already proved is bounded work.
      search.allow(Infinity);
      const limit = search.work + budget.further;
      const isFull = (defences: number): boolean => defences >= budget.defences || search.work > limit;
      const steps = listSolution(search, { move: keys[0], moves }, isFull);
      return { cleared: moves - 1, win: { keys, hasAllKeys, steps } };
    }
    if (search.exhausted) return { cleared: moves - 1, win: null };
  }
  return { cleared: Math.max(cleared, most), win: null };
}

/**
 * Most of the work goes to wins that meet the goal, unless there is none. It gives null too for a win that is too large to list, as only a whole
 * solution can be certified.
 */
function findLongWin(
  setup: Setup,
  { goal = 0, most, budget, suggestion = [] }: WinQuery,
  cleared: number,
): ForcedWin | null {
  const wanted = goal > cleared ? goal : most;
  const search = new LongSearch(new Board(setup), setup.side, budget.long);
  const afterWin = budget.long * AFTER_WIN_SHARE;
  search.follow(suggestion, most, budget.long / 2);
  const isEasy = search.distanceByChecks(most, afterWin) <= wanted;
  const isFound = search.distance(wanted, isEasy ? afterWin : budget.long - search.work, cleared) <= wanted;
  if (!isFound && (wanted === most || search.distance(most, afterWin, cleared) > most)) return null;

  const steps = listSolution(search, search.answer(), (defences) => defences >= budget.defences);
  if (steps.some(({ abridged }) => abridged)) return null;
  const [{ move: key, moves }] = steps;
  const others = legalMoves(search.board).filter((move) => move !== key);
  const keys = [key, ...others.filter((move) => search.winsWith(move, moves, afterWin / 2 / others.length))];
  return { keys, hasAllKeys: false, steps };
}
