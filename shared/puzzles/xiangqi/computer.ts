import { msg, type Message } from '../../messages.ts';
import { hash, Random } from '../../random.ts';
import type { Hint } from '../rules.ts';
import { advance, earlierVisits, movesLeft, type XiangqiState } from './game.ts';
import { endsOf, iccsOf } from './move.ts';
import { formatMove } from './notation.ts';
import { cellOf, roleName, SIDE_NAMES } from './pieces.ts';
import { Board } from './search/board.ts';
import { bestMove, type SearchLimits } from './search/engine.ts';
import { findForcedWin, longestDefences, type ForcedWin } from './search/forced-win.ts';
import { MateSearch } from './search/mate-search.ts';
import { legalMoves } from './search/moves.ts';

interface Strength extends SearchLimits {
  /** How far it may misjudge a move. A soldier is 100. */
  noise: number;
  /** The longest forced win that it looks for before anything else. */
  mateMoves: number;
}

export const STRENGTHS = {
  easy: { plies: 1, budget: 5_000, noise: 260, mateMoves: 0 },
  medium: { plies: 3, budget: 60_000, noise: 30, mateMoves: 2 },
  hard: { plies: 12, budget: 600_000, noise: 4, mateMoves: 5 },
} as const satisfies Record<string, Strength>;

const HINT_STRENGTH: Strength = { plies: 4, budget: 150_000, noise: 1, mateMoves: 5 };
const PUZZLE_BUDGET = 1_000_000;
const GAME_MATE_BUDGET = 30_000;
const REPETITION_PENALTY = 40;

/** The engine's move, in a game that goes on. The same game and seed give the same move. */
export function chooseMove(state: XiangqiState, strength: Strength): string {
  const win = findForcedWin(state.setup, strength.mateMoves, GAME_MATE_BUDGET).win;
  return iccsOf(win ? win.keys[0] : judgeMoves(state, strength));
}

export function suggestMove(state: XiangqiState): Hint<string> {
  const { setup, settings } = state;
  const isSolving = settings.goal === 'mate' && setup.side === state.player;
  const { win, exhaustive } = isSolving
    ? findForcedWin(setup, movesLeft(state), PUZZLE_BUDGET)
    : findForcedWin(setup, HINT_STRENGTH.mateMoves, GAME_MATE_BUDGET);
  const move = iccsOf(win ? win.keys[0] : judgeMoves(state, HINT_STRENGTH));
  const [from, to] = endsOf(move);
  const piece = roleName(setup.pieces[from]);
  const advice = msg('Move the marked {piece}: {move}.', { piece, move: formatMove(setup, move, settings.notation) });
  const reason = win
    ? describeWin(state, win)
    : isSolving && exhaustive
      ? msg('No mate can be forced in time from here.')
      : null;
  return {
    move,
    cells: [cellOf(from), cellOf(to)],
    explanation: reason ? msg('{advice} {reason}', { advice, reason }) : advice,
  };
}

function describeWin({ setup }: XiangqiState, { moves }: ForcedWin): Message {
  return moves === 1
    ? msg('It wins at once.')
    : msg('{side} then wins by force, in {moves} moves in all.', { side: SIDE_NAMES[setup.side], moves });
}

function judgeMoves(state: XiangqiState, strength: Strength): number {
  const random = Random.seeded(hash(state.seed, state.plies.length));
  const options = soundMoves(state).map((move) => ({ move, next: advance(state, iccsOf(move)) }));
  const lasting = options.filter(
    ({ next }) => next.ending?.cause !== 'perpetual-check' || next.ending.loser !== state.setup.side,
  );
  const candidates = (lasting.length > 0 ? lasting : options).map(({ move, next }) => ({
    move,
    bias: random.below(strength.noise) - earlierVisits(next).length * REPETITION_PENALTY,
    draws: next.ending?.loser === null,
  }));
  return bestMove(new Board(state.setup), candidates, strength);
}

/** A puzzle is defended as well as it can be at every strength, or a wrong solution would pass. */
function soundMoves(state: XiangqiState): number[] {
  const board = new Board(state.setup);
  const moves = legalMoves(board);
  const isDefending = state.settings.goal === 'mate' && board.side !== state.player;
  return isDefending ? longestDefences(new MateSearch(board, PUZZLE_BUDGET), moves, movesLeft(state)) : moves;
}
