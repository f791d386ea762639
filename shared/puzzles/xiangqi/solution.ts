import { advance, type XiangqiState } from './game.ts';
import { formatFen } from './fen.ts';
import { iccsOf, movesOf, searchMoveOf } from './move.ts';
import { findForcedWin, type WinQuery } from './search/forced-win.ts';
import type { Step } from './search/win.ts';

export type SolutionStep = Step<string>;

/** What is known about a forced win, by mate or stalemate, for the side to move. Moves are in ICCS. */
export interface Solution {
  /** The moves in the shortest win that was found. */
  mateIn: number | null;
  /** The first moves that were found to achieve it. */
  keys: string[];
  /** The win against the longest defence. */
  line: string[];
  /** The win against every defence. */
  tree: SolutionStep[];
  /** It is proved that no win takes this many moves or fewer. */
  cleared: number;
  /** It is proved that no win is shorter. */
  shortest: boolean;
  /** It is proved that there is no other key. */
  allKeys: boolean;
}

export interface SolveOptions extends Omit<WinQuery, 'suggestion'> {
  /** Legal moves that are claimed to win, such as a published line. The search tries them first. */
  suggestion?: readonly string[];
}

/** Searches from a game's position. A win counts only if the rules agree with every line of it, in that game. */
export function solve(state: XiangqiState, { suggestion = [], ...query }: SolveOptions): Solution {
  const { win, cleared } = findForcedWin(state.setup, { ...query, suggestion: suggestion.map(searchMoveOf) });
  const tree = (win?.steps ?? []).map((step) => ({
    ...step,
    move: iccsOf(step.move),
    defences: step.defences.map(({ move, answer }) => ({ move: iccsOf(move), answer })),
  }));
  if (!win || !isCertain(state, tree)) {
    return { mateIn: null, keys: [], line: [], tree: [], cleared, shortest: false, allKeys: false };
  }
  const [{ moves }] = tree;
  const keys = win.keys.map(iccsOf).sort();
  return {
    mateIn: moves,
    keys,
    line: lineFrom(tree),
    tree,
    cleared,
    shortest: cleared === moves - 1,
    allKeys: win.hasAllKeys,
  };
}

/** Both sides' moves from a step to the end, with the longest defence. */
export function lineFrom(tree: readonly SolutionStep[], index = 0): string[] {
  const { move, defences } = tree[index];
  return defences.length === 0 ? [move] : [move, defences[0].move, ...lineFrom(tree, defences[0].answer)];
}

/**
 * Plays a solution by the rules of the game, and trusts nothing that a search says of it. Each step is checked only
 * once. Lines get shorter with every step, so no position repeats, and a step wins however it was reached.
 */
export function isCertain(start: XiangqiState, tree: readonly SolutionStep[]): boolean {
  const playedFrom = new Map<number, string>();
  const wins = (before: XiangqiState, index: number): boolean => {
    const position = formatFen(before.setup);
    if (playedFrom.has(index)) return playedFrom.get(index) === position;
    playedFrom.set(index, position);
    const { move, moves, defences, abridged } = tree[index];
    if (before.ending || !movesOf(before.setup).includes(move)) return false;
    const after = advance(before, move);
    if (after.ending) return after.ending.loser === after.setup.side;
    const replies = movesOf(after.setup);
    const listed = defences.map((defence) => defence.move);
    return (
      listed.length > 0 &&
      listed.every((reply) => replies.includes(reply)) &&
      (abridged === true || replies.every((reply) => listed.includes(reply))) &&
      defences.every(({ move: reply, answer }) => tree[answer].moves < moves && wins(advance(after, reply), answer))
    );
  };
  // The goal's limit is checked separately, so that a win that is too long for it is still reported.
  return wins({ ...start, settings: { ...start.settings, goal: 'win' } }, 0);
}
