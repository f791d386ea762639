import { msg } from '../../messages.ts';
import type { Outcome, Rules } from '../rules.ts';
import { chooseMove, STRENGTHS, suggestMove } from './computer.ts';
import { advance, startGame, type Ending, type Ply, type XiangqiState } from './game.ts';
import type { XiangqiSettings } from './level.ts';
import { movesOf } from './move.ts';
import { opposite, SIDE_NAMES } from './pieces.ts';

/** Every game's first move. It starts the clocks; the moves after it are in ICCS. */
export const START = 'start';

export const xiangqiRules: Rules<XiangqiSettings, XiangqiState, string, Ply> = {
  start: startGame,
  play(state, move) {
    if (!availableMoves(state).includes(move)) return null;
    if (move === START) return { state: { ...state, started: true }, events: [] };
    const next = advance(state, move);
    return { state: next, events: next.plies.slice(-1) };
  },
  outcome: (state) => state.ending && describeEnding(state, state.ending),
  moves: availableMoves,
  hint(state) {
    if (state.ending) return null;
    return state.started ? suggestMove(state) : { move: START, cells: [], explanation: msg('Press Start to begin.') };
  },
  startingMove: ({ started }) => (started ? undefined : START),
  // Only the engine's choice among equal moves is random, and a puzzle is about its best defence.
  usesSeed: ({ settings }) => settings.opponent !== 'person' && settings.goal !== 'mate',
  opponent: {
    isToMove: ({ settings, setup, player, ending }) =>
      settings.opponent !== 'person' && setup.side !== player && !ending,
    choose(state) {
      const { opponent } = state.settings;
      return state.started ? chooseMove(state, STRENGTHS[opponent === 'person' ? 'medium' : opponent]) : START;
    },
  },
  clock: {
    running: ({ started, ending, setup, settings }) =>
      started && !ending ? { side: setup.side, seconds: settings.clockSeconds || Infinity } : null,
    expire: (state) => ({ ...state, ending: { cause: 'time', loser: state.setup.side } }),
  },
};

function availableMoves({ ending, started, setup }: XiangqiState): string[] {
  if (ending) return [];
  return started ? movesOf(setup) : [START];
}

function describeEnding({ player, settings }: XiangqiState, { cause, loser }: Ending): Outcome {
  if (loser === null) {
    const reason =
      cause === 'repetition'
        ? msg('The same position arose three times.')
        : msg('Each side made 60 moves without a capture.');
    return { result: 'drawn', title: msg('Draw'), reason };
  }
  const side = SIDE_NAMES[loser];
  const reasons = {
    mate: msg('{side} is checkmated.', { side }),
    stalemate: msg('{side} has no legal move.', { side }),
    'perpetual-check': msg('{side} gave perpetual check.', { side }),
    time: msg('{side} ran out of time.', { side }),
    'goal-missed': msg('{side} did not mate in {moves, plural, one {# move} other {# moves}}.', {
      side,
      moves: settings.goalMoves,
    }),
  };
  return {
    result: loser === player ? 'lost' : 'won',
    title: msg('{side} wins', { side: SIDE_NAMES[opposite(loser)] }),
    reason: reasons[cause],
  };
}
