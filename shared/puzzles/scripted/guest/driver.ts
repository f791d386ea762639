import type { Driver } from '../../../sandbox/sandbox.ts';
import type { GenerateRequest, ScriptMove, ShownPiece } from '../../../sandbox/script-types.ts';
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

interface Analysed {
  solved?: Solved;
  survey?: object;
  spare?: object;
  bots?: BotGames;
}

/** A generator's request to test a level, which may be invalid for the script. */
export interface TrialJob extends AnalysisJob {
  data: LevelData;
}

interface ExploreJob {
  data: LevelData;
  states: number;
  work: number;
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

  function* analyse({ seed, budget, runs, botWork, candidates }: AnalysisJob): Steps<Analysed> {
    const runner = runnerOf();
    const root = JSON.stringify(runner.start(seed));
    const solver = newSolver(tools, budget);
    const solved = runner.dice.draws > 0 ? null : yield* solver.solve(runner, root);
    if (!solved || solved.finding === 'chance') {
      return { bots: yield* newBots(tools, runner, newDice()).playGames({ seed, runs, work: botWork }) };
    }
    if (!solved.moves) return { solved };
    const survey = yield* solver.survey(runner, root, solved.moves);
    const isWorthTesting = solved.finding === 'shortest' && solved.moves.length > 0;
    return {
      solved,
      survey,
      spare: isWorthTesting ? yield* solver.findSpare(level, candidates, solved.moves) : undefined,
    };
  }

  function reopen(data: LevelData): void {
    resetTrail();
    [level, prepared] = [data, undefined];
  }

  /** A script may well fail on a level that no designer would make, so an error only rejects the level. */
  function* trial(job: TrialJob): Steps<object> {
    reopen(job.data);
    try {
      const errors = problemsIn(level).filter(({ severity }) => severity !== 'warning');
      if (errors.length > 0) return { refusals: errors.map(({ message }) => String(message)) };
      const runner = runnerOf();
      const countOf = (pieces: ShownPiece[], name: string): number =>
        pieces.filter(({ piece }) => piece === name).length;
      const opening = runner.view(runner.start(job.seed));
      const names = [...new Set(level.pieces.map(({ piece }) => piece))];
      const single = names.find((name) => countOf(opening, name) === 1 && countOf(level.pieces, name) > 1);
      if (single) return { single };

      const findings = yield* analyse(job);
      const { seed = job.seed, moves = findings.solved?.moves } = findings.bots?.replay ?? {};
      if (!moves) return { findings };
      const end = runner.view(moves.reduce((state, move) => runner.play(state, move), runner.start(seed)));
      const placesOf = (pieces: ShownPiece[], name: string): string =>
        String(pieces.flatMap(({ piece, x, y }) => (piece === name ? [y * level.width + x] : [])).sort());
      return { findings, changed: names.filter((name) => placesOf(opening, name) !== placesOf(end, name)) };
    } catch (error) {
      return { refusals: [String(error)], hasFailed: true };
    }
  }

  /** What the level looks like after some moves at random. */
  function scramble({ data, seed, moves }: { data: LevelData; seed: number; moves: number }): object {
    reopen(data);
    try {
      const [runner, dice] = [runnerOf(), newDice()];
      dice.seed(seed);
      let state = runner.start(seed);
      for (let made = 0, tries = 0; made < moves && tries < 20 * moves; tries++) {
        const listed = runner.moves(state);
        const next = runner.play(state, listed[Math.floor(dice.random() * listed.length)]);
        if (next !== null && !runner.outcome(next)) [state, made] = [next, made + 1];
      }
      return runner.view(state);
    } catch {
      return [];
    }
  }

  /** What the level looks like in one of the last states that a search reaches: the one that differs most from the first. */
  function* explore({ data, states: most, work }: ExploreJob): Steps<ShownPiece[]> {
    reopen(data);
    try {
      const runner = runnerOf();
      const start = runner.start(1);
      const lastWork = workDone + work;
      const { states } = yield* runSearch(runner, JSON.stringify(start), trail, {
        order: 'breadth',
        goesOn: (found) => found.states.length < most && workDone < lastWork,
      });
      const placeOf = ({ piece, x, y }: ShownPiece): string => `${x} ${y} ${piece}`;
      const opening = new Set(runner.view(start).map(placeOf));
      let farthest = { view: [] as ShownPiece[], changes: 0 };
      const stride = Math.ceil(states.length / 100);
      for (let back = 0; back < 20 && back * stride < states.length / 4; back++) {
        const state = runner.read(states[states.length - 1 - back * stride]);
        const view = runner.outcome(state) === 'lost' ? [] : runner.view(state);
        const changes = view.filter((piece) => !opening.has(placeOf(piece))).length;
        if (changes > farthest.changes) farthest = { view, changes };
        yield;
      }
      return farthest.view;
    } catch {
      return [];
    }
  }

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
      running = analyse(job);
    },
    trial(job: TrialJob) {
      running = trial(job);
    },
    scramble,
    explore(job: ExploreJob) {
      running = explore(job);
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

export const gameDriver: Driver = [driveGame, createDice, deepFreeze, createRunner, search, createSolver, createBots];
