import { z } from 'zod';
import type { GenerateRequest, PlacedPiece } from '../../../sandbox/script-types.ts';
import { findingsSchema, piecesInsideFrame, reportOf } from '../analysis.ts';
import { contentSchema, type LevelContent } from '../build-level.ts';
import type { GameDefinition, Outline } from '../game.ts';
import type { LevelData } from '../guest/runner.ts';
import type { TrialJob } from '../guest/trials.ts';
import { SandboxedGame } from '../sandboxed-game.ts';
import { dataOf, sketchOf, type Sketch } from './sketch.ts';

/** The result of the game's checks and a short search on a sketch. */
export type Trial =
  | { verdict: 'failed' | 'refused'; reasons: string[] }
  /** The game uses only one of a piece that the sketch has more of. */
  | { verdict: 'surplus' }
  | { verdict: 'over-at-start' | 'unwinnable' | 'undecided'; states: number }
  | Won;

export interface Won {
  verdict: 'won';
  difficulty: number;
  states: number;
  moves: number;
  /** What the trial cost. */
  work: number;
  /** The pieces that moved, came or went on the way. */
  changed: string[];
  usesChance: boolean;
  /** Of the pieces that were tested, those that the win does not need. Only if all of them could be tested. */
  unneededShare?: number;
}

export interface TrialLimits {
  states: number;
  /** As `Sandbox.work` counts. */
  work: number;
  /** The bots' games, where there is chance. */
  runs: number;
  /** Looks for any win, which is far quicker, but says nothing of the difficulty. */
  isBestFirst?: boolean;
  /** The states that may be spent on finding unneeded pieces. */
  spare?: number;
}

/** The work of a trial that the sandbox does not count. */
const OVERHEAD = 2;
/** A search goes on to this many states after its win, so that a small level's dead ends are all known. */
const SURVEY_STATES = 200;

const viewSchema = z.array(z.object({ piece: z.string(), x: z.number(), y: z.number() }));
const generatedSchema = z.object({ generate: contentSchema.nullable() });

/** Tries one level after another in one sandbox. */
export class Trials {
  readonly outline: Outline;
  private readonly game: SandboxedGame;
  private readonly schema;
  private count = 0;

  constructor({ name, data: { script, outline } }: GameDefinition) {
    if (!script) throw new Error(`${name} has no script, so its basis is refused`);
    const level = { width: 1, height: 1, settings: {}, pieces: [] };
    this.outline = outline;
    this.game = new SandboxedGame({ script, input: outline.input, pieces: [], level });
    this.schema = z
      .object({
        refusals: z.array(z.string()),
        hasFailed: z.boolean(),
        single: z.string(),
        findings: findingsSchema(outline),
        changed: z.array(z.string()),
      })
      .partial();
  }

  /** It is the same on every machine. */
  get work(): number {
    return this.game.work + OVERHEAD * this.count;
  }

  run(sketch: Sketch, { states, work, runs, isBestFirst, spare = 0 }: TrialLimits): Trial {
    const firstWork = this.work;
    this.count++;
    const [breadth, best] = isBestFirst ? [0, states] : [states, 0];
    const data = dataOf(sketch, this.outline);
    const candidates = spare > 0 ? piecesInsideFrame(data) : [];
    const job: TrialJob = {
      ...{ data, seed: 1, runs, botWork: work, candidates },
      budget: { breadth, best, survey: Math.min(states, SURVEY_STATES), spare, work },
    };
    const { refusals, hasFailed, findings, changed = [] } = this.game.run('trial', job, this.schema);
    if (refusals) return { verdict: hasFailed ? 'failed' : 'refused', reasons: refusals };
    if (!findings) return { verdict: 'surplus' };

    const { verdict, difficulty, replay, states: seen, bots } = reportOf(findings, job.seed);
    if (replay?.moves.length === 0) return { verdict: 'over-at-start', states: 1 };
    if (!replay || difficulty === null)
      return { verdict: verdict === 'unwinnable' ? verdict : 'undecided', states: seen };
    return {
      verdict: 'won',
      difficulty,
      states: seen,
      moves: replay.moves.length,
      work: this.work - firstWork,
      changed,
      usesChance: bots !== null,
      unneededShare:
        candidates.length > 0 && findings.spare?.isExact ? findings.spare.spare.length / candidates.length : undefined,
    };
  }

  /** The sketch with the pieces that the game shows after so many moves at random. */
  scramble(sketch: Sketch, moves: number, seed: number): Sketch {
    const data = dataOf(sketch, this.outline);
    return showing(data, this.game.call('scramble', { data, seed, moves }, viewSchema));
  }

  /** The same for a state as far from the start as a search gets within these limits. */
  explore(sketch: Sketch, { states, work }: TrialLimits): Sketch {
    const data = dataOf(sketch, this.outline);
    this.count++;
    return showing(data, this.game.run('explore', { data, states, work }, viewSchema));
  }

  /** What the script's own generator gives. */
  generate(request: GenerateRequest, seed: number): LevelContent | null {
    return this.game.call('generate', { request, seed }, generatedSchema).generate;
  }

  close(): void {
    this.game.close();
  }
}

function showing(data: LevelData, view: readonly PlacedPiece[]): Sketch {
  const isOnBoard = (value: number, side: number): boolean => Number.isInteger(value) && value >= 0 && value < side;
  return sketchOf({
    ...data,
    pieces: view.filter(({ x, y }) => isOnBoard(x, data.width) && isOnBoard(y, data.height)),
  });
}

export function withTrials<Result>(game: GameDefinition, use: (trials: Trials) => Result): Result {
  const trials = new Trials(game);
  try {
    return use(trials);
  } finally {
    trials.close();
  }
}
