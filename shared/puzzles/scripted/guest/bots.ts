import type { ScriptMove } from '../../../sandbox/script-types.ts';
import type { Dice, Runner } from './runner.ts';
import type { Search, Steps } from './search.ts';
import type { SolverTools } from './solver.ts';

export interface BotGames {
  runs: number;
  /** By the bot that looks ahead, and by the one that moves at random. */
  wins: number;
  randomWins: number;
  /** The total moves in the wins of the bot that looks ahead. */
  winningMoves: number;
  /** The shortest game that either won. */
  replay: { seed: number; moves: ScriptMove[] } | null;
}

export interface Bots {
  /** What the bot that looks ahead would play. It uses its own random numbers, and never sees the game's. */
  plan(json: string, seed: number): Steps<ScriptMove[]>;
  /** It plays fewer games than `runs` if `work` is used up. */
  playGames(request: { seed: number; runs: number; work: number | null }): Steps<BotGames>;
}

export function createBots(tools: SolverTools, runner: Runner, guesses: Dice): Bots {
  const { trail } = tools;
  const { dice } = runner;
  /** Moves to try for one plan. A plan that does not depend on chance is followed to its end, so it may cost more. */
  const TRIES = { uncertain: 100, certain: 8000 };
  const LONGEST_GAME = 400;

  const guess = (): number => (guesses.random() * 4294967296) | 0;

  /** The legal moves in a random order, without using up the game's numbers. */
  function* legalMoves(state: unknown): Generator<ScriptMove, void> {
    const moves = [...runner.moves(state)];
    while (moves.length > 0) {
      const [move] = moves.splice(Math.floor(guesses.random() * moves.length), 1);
      const real = dice.state;
      const isLegal = runner.play(state, (trail.trying = move)) !== null;
      dice.state = real;
      if (isLegal) yield move;
    }
  }

  function* planAhead(json: string): Steps<ScriptMove[]> {
    const { state: real, draws } = dice;
    dice.state = guess();
    const goesOn = ({ win, tries }: Search): boolean =>
      win < 0 && tries < (dice.draws === draws ? TRIES.certain : TRIES.uncertain);
    const found = yield* tools.search(runner, json, trail, { order: runner.hasEstimate ? 'best' : 'breadth', goesOn });
    dice.state = real;

    let goal = found.win >= 0 ? found.win : found.best;
    // With no estimate to aim for, it takes one of the longest lines that are not lost.
    for (let state = found.states.length - 1; goal < 0 && state > 0; state--) {
      if (!runner.outcome(runner.read(found.states[state])) && guesses.random() < 0.25) goal = state;
    }
    return goal > 0 ? found.movesTo(goal) : [];
  }

  /** The moves, if the game is won. */
  function* playGame(seed: number, looksAhead: boolean): Steps<ScriptMove[] | null> {
    const made: ScriptMove[] = [];
    trail.moves = () => made;
    guesses.seed(~seed);
    let json = JSON.stringify(runner.start(seed));
    let planned: ScriptMove[] = [];
    let [plans, isCertain] = [0, true];

    while (made.length <= LONGEST_GAME) {
      const state = runner.read(json);
      const outcome = runner.outcome(state);
      if (outcome) return outcome === 'won' ? made : null;

      if (looksAhead && planned.length === 0) {
        // Without chance, more plans would not find a win either.
        if (isCertain && ++plans > 8) return null;
        planned = yield* planAhead(json);
      }
      const { state: real, draws } = dice;
      let move = planned.shift();
      let next = move === undefined ? null : runner.play(state, (trail.trying = move));
      if (next === null) {
        dice.state = real;
        move = legalMoves(state).next().value ?? undefined;
        if (move === undefined) return null;
        next = runner.play(state, move);
      }
      if (dice.draws !== draws) [planned, isCertain] = [[], false];
      trail.trying = undefined;
      made.push(move as ScriptMove);
      json = JSON.stringify(next);
      yield;
    }
    return null;
  }

  return {
    *plan(json, seed) {
      guesses.seed(seed);
      const moves = yield* planAhead(json);
      const state = runner.read(json);
      const legal = [...legalMoves(state)];
      return legal.some((move) => String(move) === String(moves[0])) ? moves : legal.slice(0, 1);
    },
    *playGames({ seed: first, runs, work }) {
      const games: BotGames = { runs: 0, wins: 0, randomWins: 0, winningMoves: 0, replay: null };
      const lastWork = tools.work() + (work ?? Infinity);
      for (; games.runs < runs && tools.work() < lastWork; games.runs++) {
        const seed = (first + games.runs) >>> 0;
        for (const looksAhead of [true, false]) {
          const moves = yield* playGame(seed, looksAhead);
          if (!moves) continue;
          games[looksAhead ? 'wins' : 'randomWins']++;
          if (looksAhead) games.winningMoves += moves.length;
          if (moves.length < (games.replay?.moves.length ?? Infinity)) games.replay = { seed, moves };
        }
        yield;
      }
      return games;
    },
  };
}
