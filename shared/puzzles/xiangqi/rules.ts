import { count } from '../../words.ts';
import type { Outcome, Rules } from '../rules.ts';
import { chooseMove, STRENGTHS, suggestMove } from './computer.ts';
import { advance, judged, type Ending, type Ply, type XiangqiState } from './game.ts';
import { setupOf, type XiangqiSettings } from './level.ts';
import { movesOf } from './move.ts';
import { opposite, SIDE_NAMES } from './pieces.ts';

/** Every game's first move. It starts the clocks; the moves after it are in ICCS. */
export const START = 'start';

export const xiangqiRules: Rules<XiangqiSettings, XiangqiState, string, Ply> = {
  start(level, seed) {
    const setup = setupOf(level);
    return judged({
      settings: level.settings,
      seed,
      player: setup.side,
      started: false,
      setup,
      plies: [],
      ending: null,
    });
  },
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
    return state.started ? suggestMove(state) : { move: START, cells: [], explanation: 'Press Start to begin.' };
  },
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
      cause === 'repetition' ? 'The same position arose three times.' : 'Each side made 60 moves without a capture.';
    return { result: 'drawn', title: 'Draw', reason };
  }
  const side = SIDE_NAMES[loser];
  const reasons = {
    mate: `${side} is checkmated.`,
    stalemate: `${side} has no legal move.`,
    'perpetual-check': `${side} gave perpetual check.`,
    time: `${side} ran out of time.`,
    'goal-missed': `${side} did not mate in ${count(settings.goalMoves, 'move')}.`,
  };
  return {
    result: loser === player ? 'lost' : 'won',
    title: `${SIDE_NAMES[opposite(loser)]} wins`,
    reason: reasons[cause],
  };
}
