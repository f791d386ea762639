import { msg, type Message } from '../../messages.ts';
import { hash, Random } from '../../random.ts';
import type { Hint } from '../rules.ts';
import { advance, earlierVisits, movesLeft, type XiangqiState } from './game.ts';
import { USUAL_SEARCH_MOVES } from './level.ts';
import { endsOf, iccsOf } from './move.ts';
import { formatMove, notationOf } from './notation.ts';
import { restOfPublishedLine } from './published.ts';
import { cellOf, roleName, SIDE_NAMES } from './pieces.ts';
import { Board } from './search/board.ts';
import { longestDefences, longestDefencesToChecks } from './search/defence.ts';
import { bestMove, type SearchLimits } from './search/engine.ts';
import type { Budget } from './search/forced-win.ts';
import { legalMoves } from './search/moves.ts';
import { MAX_WIN_MOVES } from './search/win.ts';
import { solve, type Solution } from './solution.ts';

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
const PUZZLE_BUDGET: Budget = { exhaustive: 500_000, long: 1_500_000, further: 20_000, defences: 40_000 };
const HINT_BUDGET: Budget = { exhaustive: 30_000, long: 150_000, further: 5_000, defences: 5_000 };
const GAME_BUDGET: Budget = { exhaustive: 30_000, long: 15_000, further: 0, defences: 1_000 };
const REPETITION_PENALTY = 40;

/** The engine's move, in a game that goes on. The same game and seed give the same move. */
export function chooseMove(state: XiangqiState, strength: Strength): string {
  const { line } = solve(state, { depth: strength.mateMoves, most: strength.mateMoves, budget: GAME_BUDGET });
  return line.at(0) ?? iccsOf(judgeMoves(state, strength));
}

export function suggestMove(state: XiangqiState): Hint<string> {
  const { setup, settings } = state;
  const isSolving = settings.goal === 'mate' && setup.side === state.player;
  const most = isSolving ? movesLeft(state) : MAX_WIN_MOVES;
  const solution = solve(state, {
    depth: Math.min(most, USUAL_SEARCH_MOVES),
    goal: isSolving ? most : 0,
    most,
    budget: isSolving ? PUZZLE_BUDGET : HINT_BUDGET,
    suggestion: restOfPublishedLine(state),
  });
  const move = solution.line.at(0) ?? iccsOf(judgeMoves(state, HINT_STRENGTH));
  const [from, to] = endsOf(move);
  const piece = roleName(setup.pieces[from]);
  const written = formatMove(setup, move, notationOf(settings));
  const advice = msg('Move the marked {piece}: {move}.', { piece, move: written });
  const isSpoilt = isSolving && solution.cleared >= most;
  const reason = isSpoilt ? msg('No mate can be forced in time from here.') : describeWin(state, solution);
  return {
    move,
    cells: [cellOf(from), cellOf(to)],
    explanation: reason ? msg('{advice} {reason}', { advice, reason }) : advice,
  };
}

function describeWin({ setup }: XiangqiState, { mateIn, shortest }: Solution): Message | null {
  if (mateIn === null) return null;
  if (mateIn === 1) return msg('It wins at once.');
  return msg('{side} then wins by force, in {shortest, select, true {} other {at most }}{mateIn} moves in all.', {
    side: SIDE_NAMES[setup.side],
    shortest: String(shortest),
    mateIn,
  });
}

function judgeMoves(state: XiangqiState, strength: Strength): number {
  const random = Random.seeded(hash(state.seed, state.plies.length));
  const options = safestMoves(state, strength).map((move) => ({ move, next: advance(state, iccsOf(move)) }));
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
function safestMoves(state: XiangqiState, { mateMoves }: Strength): number[] {
  const { setup, settings, player } = state;
  if (settings.goal === 'mate' && setup.side !== player) return longestDefences(setup, movesLeft(state));
  return mateMoves > 0 ? longestDefencesToChecks(setup, MAX_WIN_MOVES) : legalMoves(new Board(setup));
}
