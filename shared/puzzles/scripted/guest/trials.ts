import type { ShownPiece } from '../../../sandbox/script-types.ts';
import type { Analysed, AnalysisJob } from './driver.ts';
import type { Dice, LevelData, Runner } from './runner.ts';
import type { Steps } from './search.ts';
import type { SolverTools } from './solver.ts';

/** A generator's request to test a level, which may be invalid for the script. */
export interface TrialJob extends AnalysisJob {
  data: LevelData;
}

export interface ExploreJob {
  data: LevelData;
  states: number;
  work: number;
}

interface ScrambleJob {
  data: LevelData;
  seed: number;
  moves: number;
}

/** What trials need of the driver. */
interface TrialTools {
  tools: SolverTools;
  newDice: () => Dice;
  /** Makes this the level that `runnerOf` and `analyse` work on. */
  reopen: (level: LevelData) => void;
  runnerOf: () => Runner;
  problemsIn: (level: LevelData) => { message: string; severity?: string }[];
  analyse: (job: AnalysisJob) => Steps<Analysed>;
}

interface Trials {
  trial(job: TrialJob): Steps<object>;
  scramble: (job: ScrambleJob) => object;
  explore(job: ExploreJob): Steps<ShownPiece[]>;
}

/** What the generator asks about the levels that it makes up. */
export function createTrials({ tools, newDice, reopen, runnerOf, problemsIn, analyse }: TrialTools): Trials {
  /** A script may well fail on a level that no designer would make, so an error only rejects the level. */
  function* trial(job: TrialJob): Steps<object> {
    const level = job.data;
    reopen(level);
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
  function scramble({ data, seed, moves }: ScrambleJob): object {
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
      const lastWork = tools.work() + work;
      const { states } = yield* tools.search(runner, JSON.stringify(start), tools.trail, {
        order: 'breadth',
        goesOn: (found) => found.states.length < most && tools.work() < lastWork,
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

  return { trial, scramble, explore };
}
