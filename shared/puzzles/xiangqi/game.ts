import { cellAt } from '../../grid/grid.ts';
import { setupOf, type XiangqiLevel, type XiangqiSettings } from './level.ts';
import { afterMove, endsOf } from './move.ts';
import { BOARD, opposite, PIECE_SYMBOLS, SIDES, type Setup, type Side } from './pieces.ts';
import { Board } from './search/board.ts';
import { hasLegalMove } from './search/moves.ts';

/** Sixty moves by each side. */
const QUIET_PLY_LIMIT = 120;

/** One side's move. */
export interface Ply {
  before: Setup;
  move: string;
  /** The piece taken, or 0. */
  captured: number;
  checks: boolean;
}

export type Ending =
  | { cause: 'mate' | 'stalemate' | 'perpetual-check' | 'time' | 'goal-missed'; loser: Side }
  | { cause: 'repetition' | 'no-capture'; loser: null };

export interface XiangqiState {
  settings: XiangqiSettings;
  seed: number;
  /** The side that moves first, whose goal the level states. */
  player: Side;
  started: boolean;
  setup: Setup;
  plies: readonly Ply[];
  ending: Ending | null;
}

/** The letter, as in FEN, of the piece on a point; null for none. Row 0 is Black's side. */
export function xiangqiCellAt({ setup }: XiangqiState, x: number, y: number): string | null {
  const piece = cellAt({ ...BOARD, cells: setup.pieces }, x, y);
  return piece ? PIECE_SYMBOLS[piece] : null;
}

/** A level's game before its first move. */
export function startGame(level: XiangqiLevel, seed: number): XiangqiState {
  const setup = setupOf(level);
  return judged({ settings: level.settings, seed, player: setup.side, started: false, setup, plies: [], ending: null });
}

/** Plays a legal move. */
export function advance(state: XiangqiState, move: string): XiangqiState {
  const before = state.setup;
  const setup = afterMove(before, move);
  const ply = { before, move, captured: before.pieces[endsOf(move)[1]], checks: new Board(setup).inCheck() };
  return judged({ ...state, setup, plies: [...state.plies, ply] });
}

/** The state with its outcome, if the position or the history ends the game. */
function judged(state: XiangqiState): XiangqiState {
  return { ...state, ending: findEnding(state) };
}

/** How many more moves the goal gives the player. */
export function movesLeft({ settings, plies }: XiangqiState): number {
  return settings.goal === 'mate' ? settings.goalMoves - Math.ceil(plies.length / 2) : Infinity;
}

/** The plies that were played from the present position, earlier in the game. */
export function earlierVisits({ setup, plies }: XiangqiState): number[] {
  const visits: number[] = [];
  const sinceCapture = plies.length - quietPlies(plies);
  for (let index = plies.length - 2; index >= sinceCapture; index -= 2) {
    if (plies[index].before.pieces.every((piece, point) => piece === setup.pieces[point])) visits.unshift(index);
  }
  return visits;
}

function findEnding(state: XiangqiState): Ending | null {
  const board = new Board(state.setup);
  if (!hasLegalMove(board)) return { cause: board.inCheck() ? 'mate' : 'stalemate', loser: board.side };
  const visits = earlierVisits(state);
  if (visits.length >= 2) return judgeRepetition(state.plies.slice(visits[0]));
  if (movesLeft(state) === 0) return { cause: 'goal-missed', loser: state.player };
  return quietPlies(state.plies) >= QUIET_PLY_LIMIT ? { cause: 'no-capture', loser: null } : null;
}

/** A side that checked with every move of the cycle loses, unless both did. */
function judgeRepetition(cycle: readonly Ply[]): Ending {
  const alwaysChecked = (side: Side): boolean => cycle.every((ply) => ply.checks || ply.before.side !== side);
  const loser = SIDES.find((side) => alwaysChecked(side) && !alwaysChecked(opposite(side)));
  return loser === undefined ? { cause: 'repetition', loser: null } : { cause: 'perpetual-check', loser };
}

function quietPlies(plies: readonly Ply[]): number {
  return plies.length - 1 - plies.findLastIndex((ply) => ply.captured !== 0);
}
