import type { Driver } from '../../../sandbox/sandbox.ts';
import type { GenerateRequest, ScriptMove } from '../../../sandbox/script-types.ts';
import { createBots, type BotGames } from './bots.ts';
import {
  createDice,
  createRunner,
  deepFreeze,
  type LevelData,
  type PlayableScript,
  type Runner,
  type Trail,
} from './runner.ts';
import { search, type Steps } from './search.ts';
import { createSolver, type Budget, type Solved, type SolverTools } from './solver.ts';
import { createTrials, type ExploreJob, type TrialJob } from './trials.ts';

/** A game's state, with that of its random numbers. */
export interface Snapshot {
  json: string;
  dice: number;
}

export interface AnalysisJob {
  seed: number;
  budget: Budget;
  runs: number;
  /** For the bots; null to play all the runs. */
  botWork: number | null;
  /** The indices of the pieces that may be unnecessary. */
  candidates: number[];
}

export interface Analysed {
  solved?: Solved;
  survey?: object;
  reach?: object;
  spare?: object;
  bots?: BotGames;
}

/** The methods that the host calls. The parameters after `game` are the helpers that `gameDriver` lists. */
function driveGame(
  game: PlayableScript,
  newDice: typeof createDice,
  freeze: typeof deepFreeze,
  newRunner: typeof createRunner,
  runSearch: typeof search,
  newSolver: typeof createSolver,
  newBots: typeof createBots,
  newTrials: typeof createTrials,
): Record<string, (input: never) => unknown> {
  const trail: Trail = { moves: () => [] };
  let level: LevelData;
  let prepared: Runner | undefined;
  let running: Steps<unknown>;
  let workDone = 0;

  const runnerOf = (): Runner => (prepared ??= newRunner(game, level, newDice(), freeze));

  const problemsIn = (data: LevelData): { message: string; severity?: string }[] => {
    const found = game.check?.(freeze({ ...data, tables: undefined })) ?? [];
    if (!Array.isArray(found)) throw new Error('check must return a list');
    return found.flatMap((problem) => (typeof problem === 'string' ? problem && { message: problem } : problem) || []);
  };

  const tools: SolverTools = {
    search: runSearch,
    trail,
    work: () => workDone,
    runnerFor: (data) =>
      problemsIn(data).every(({ severity }) => severity === 'warning')
        ? newRunner(game, data, newDice(), freeze)
        : null,
  };

  /** JSON would silently turn these values into something else. */
  function refuseOddValues(key: string, value: unknown): unknown {
    const isOdd =
      typeof value === 'function' ||
      (typeof value === 'number' && !Number.isFinite(value)) ||
      value instanceof Set ||
      value instanceof Map ||
      ArrayBuffer.isView(value);
    if (!isOdd) return value;
    const what = typeof value === 'number' ? String(value) : `a ${(value as object).constructor.name}`;
    throw new Error(`a state must be plain JSON, but ${key ? `"${key}"` : 'it'} is ${what}`);
  }

  /** `draws` is how many random numbers had been drawn before the call that made this state. */
  function describeState(next: unknown, draws: number): object {
    const runner = runnerOf();
    const json = JSON.stringify(next, refuseOddValues);
    const dice = runner.dice.state;
    const state = runner.read(json);
    const isLegal = (move: ScriptMove): boolean => {
      runner.dice.state = dice;
      try {
        return runner.play(state, move) !== null;
      } catch {
        // The error shows if the player makes that move.
        return true;
      }
    };
    const outcome = runner.outcome(state) ?? (runner.moves(state).some(isLegal) ? null : 'stuck');
    const usesChance = runner.dice.draws > draws;
    return { json, dice, usesChance, outcome, view: runner.view(state), counters: runner.counters(state) };
  }

  function resetTrail(): void {
    trail.moves = () => [];
    trail.trying = undefined;
  }

  function* analyse({ seed, budget, runs, botWork, candidates }: AnalysisJob, explainsLoss = false): Steps<Analysed> {
    const runner = runnerOf();
    const root = JSON.stringify(runner.start(seed));
    const solver = newSolver(tools, budget);
    const solved = runner.dice.draws > 0 ? null : yield* solver.solve(runner, root);
    if (!solved || solved.finding === 'chance') {
      return { bots: yield* newBots(tools, runner, newDice()).playGames({ seed, runs, work: botWork }) };
    }
    if (!solved.moves) return { solved, reach: explainsLoss ? yield* solver.reach(runner) : undefined };
    const survey = yield* solver.survey(runner, root, solved.moves);
    const isWorthTesting = solved.finding === 'shortest' && solved.moves.length > 0;
    return {
      solved,
      survey,
      spare: isWorthTesting ? yield* solver.findSpare(level, candidates, solved.moves) : undefined,
    };
  }

  const trials = newTrials({
    tools,
    newDice,
    runnerOf,
    problemsIn,
    analyse,
    reopen(data) {
      resetTrail();
      [level, prepared] = [data, undefined];
    },
  });

  function* advise({ json, dice, budget }: Snapshot & { budget: Budget }): Steps<object> {
    const runner = runnerOf();
    // The search stops as soon as it meets chance, so using the game's own random numbers reveals nothing.
    runner.dice.state = dice;
    const { finding, moves } = yield* newSolver(tools, budget).solve(runner, json);
    runner.dice.state = dice;
    const hasGuess = finding === 'chance' || (finding === 'undecided' && runner.hasEstimate);
    return { finding, moves: hasGuess ? yield* newBots(tools, runner, newDice()).plan(json, ~dice) : moves };
  }

  return {
    outline() {
      const names = [
        'start',
        'moves',
        'play',
        'outcome',
        'view',
        'check',
        'prepare',
        'estimate',
        'counters',
        'generate',
      ];
      const members = game as unknown as Record<string, unknown>;
      const odd = names.find((name) => members[name] !== undefined && typeof members[name] !== 'function');
      if (odd) throw new Error(`${odd} must be a function`);
      const { name, label, description, layers, pieces, legend, board, ground, size, settings, input } = game;
      const functions = names.filter((each) => members[each]);
      return { name, label, description, layers, pieces, legend, board, ground, size, settings, input, functions };
    },
    open(data: LevelData) {
      level = data;
    },
    check: () => ({ check: problemsIn(level) }),
    start(seed: number) {
      resetTrail();
      const { draws } = runnerOf().dice;
      return describeState(runnerOf().start(seed), draws);
    },
    play({ json, dice, move }: Snapshot & { move: ScriptMove }) {
      resetTrail();
      const runner = runnerOf();
      const state = runner.read(json);
      const { draws } = runner.dice;
      let next: unknown = null;
      runner.dice.state = dice;
      try {
        next = runner.play(state, (trail.trying = move));
      } catch (error) {
        // A player can tap anywhere, and a script need not expect a move that it does not list.
        if (runner.moves(state).some((listed) => String(listed) === String(move))) throw error;
      }
      return next === null ? null : describeState(next, draws);
    },
    moves({ json, dice }: Snapshot) {
      resetTrail();
      const runner = runnerOf();
      const state = runner.read(json);
      const moves = runner.moves(state).filter((move) => {
        runner.dice.state = dice;
        return runner.play(state, (trail.trying = move)) !== null;
      });
      trail.trying = undefined;
      return { moves };
    },
    generate({ request, seed }: { request: GenerateRequest; seed: number }) {
      const dice = newDice();
      dice.seed(seed);
      return { generate: game.generate?.(request, dice.random) ?? null };
    },
    analyse(job: AnalysisJob) {
      running = analyse(job, true);
    },
    trial(job: TrialJob) {
      running = trials.trial(job);
    },
    scramble: trials.scramble,
    explore(job: ExploreJob) {
      running = trials.explore(job);
    },
    advise(question: Snapshot & { budget: Budget }) {
      running = advise(question);
    },
    /** Goes on with the job that was last begun. Null until it has its result. */
    resume({ steps, work }: { steps: number; work: number }) {
      workDone = work;
      for (let step = 0; step < steps; step++) {
        const { done, value } = running.next();
        if (done) return value;
      }
      return null;
    },
    trail: () => (trail.trying === undefined ? trail.moves() : [...trail.moves(), trail.trying]),
  };
}

export const gameDriver: Driver = [
  driveGame,
  createDice,
  deepFreeze,
  createRunner,
  search,
  createSolver,
  createBots,
  createTrials,
];
