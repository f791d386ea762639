import type { Setup } from '../pieces.ts';
import { Board } from './board.ts';
import { MateSearch } from './mate-search.ts';
import { legalMoves } from './moves.ts';

export interface ForcedWin {
  /** The attacker's moves, against the best defence. */
  moves: number;
  keys: number[];
  /** Both sides' moves, from the first key to the end, with the longest defence. */
  line: number[];
}

export interface WinSearch {
  win: ForcedWin | null;
  /** It is proved that no win takes this many moves or fewer. */
  cleared: number;
  /** False if the budget ran out. A win is then still forced, but there may be a shorter one, or more keys. */
  exhaustive: boolean;
}

/** The shortest forced win of the side to move, and all its first moves. `budget` counts positions. */
export function findForcedWin(setup: Setup, most: number, budget: number): WinSearch {
  const full = deepen(new MateSearch(new Board(setup), budget), most);
  if (full.win || full.exhaustive) return full;
  return { ...full, win: deepen(new MateSearch(new Board(setup), budget / 2, true), most).win };
}

/** Those of `defences` that put off the other side's forced win the longest, looking `most` of its moves ahead. */
export function longestDefences(search: MateSearch, defences: readonly number[], most: number): number[] {
  const { board } = search;
  const distances = defences.map((move) => {
    const undo = board.make(move);
    const distance = search.distance(most);
    board.unmake(move, undo);
    return distance;
  });
  const longest = Math.max(...distances);
  return defences.filter((_, index) => distances[index] === longest);
}

function deepen(search: MateSearch, most: number): WinSearch {
  const candidates = legalMoves(search.board);
  for (let moves = 1; moves <= most; moves++) {
    const keys = candidates.filter((move) => search.winsWith(move, moves));
    const progress = { cleared: moves - 1, exhaustive: !search.exhausted };
    if (keys.length > 0) return { ...progress, win: { moves, keys, line: followWin(search, keys[0], moves) } };
    if (search.exhausted) return { ...progress, win: null };
  }
  return { win: null, cleared: most, exhaustive: true };
}

/** Leaves the search's board at the end of the line. */
function followWin(search: MateSearch, key: number, moves: number): number[] {
  const { board } = search;
  search.liftBudget();
  board.make(key);
  const defences = legalMoves(board);
  if (defences.length === 0) return [key];
  const [defence] = longestDefences(search, defences, moves - 1);
  board.make(defence);
  const left = search.distance(moves - 1);
  const choices = legalMoves(board);
  const next = choices[choices.findIndex((move) => search.winsWith(move, left))];
  return [key, defence, ...followWin(search, next, left)];
}
