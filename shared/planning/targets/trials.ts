import type { PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import { kindOf } from '../../puzzles/registry.ts';
import type { Game } from '../../puzzles/rules.ts';
import type { Knob, Range, Reading, Sampler } from '../../puzzles/targeting.ts';
import { hash } from '../../random.ts';
import { aimsAtPlayers } from '../players/predict.ts';
import { analysisSampler } from './analysis-sampler.ts';
import { inTargetTerms, standardError } from './standing.ts';

/** A knob that tuning may turn, with the values that it may take. */
export interface Dial {
  knob: Knob;
  /** As the designer allowed it. */
  range: Range;
  stops: readonly number[];
}

/** One value for each dial. */
export type Position = readonly number[];

interface Trial {
  /** False if the change brought a problem that the level did not have. */
  isValid: boolean;
  samples: unknown[];
}

/**
 * The games that each further round of measuring adds, as fractions of a full analysis. Only a near miss gets all
 * rounds.
 */
const LOOKS = [0.06, 0.1, 0.19, 0.35];
/** In standard errors. A wrong verdict only costs another probe, so it need not be very sure. */
const SURE = 1.5;

/** Plays versions of one level. It remembers their games, and plays no more than a question needs. */
export class Trials {
  readonly original: Position;
  /** How many games have been played. */
  games = 0;
  private readonly sampler: Sampler;
  private readonly trials = new Map<string, Trial>();
  private readonly knownProblems: Set<string>;
  private readonly swept: number;
  private confirmations = 0;

  constructor(
    private readonly level: Level,
    private readonly context: PackContext,
    private readonly dials: readonly Dial[],
    private readonly seed: number,
  ) {
    this.sampler = kindOf(level).targeting?.sampler ?? analysisSampler;
    this.original = dials.map(({ knob }) => knob.value);
    this.swept = dials.findIndex(({ knob }) => knob.name === this.sampler.sweeps);
    this.knownProblems = new Set(this.problemsOf(level));
    this.trials.set(this.keyOf(this.original), { isValid: true, samples: [] });
    const first = this.play(this.original, hash(seed, 0, 1), LOOKS[0]);
    this.trialAt(this.original).samples.push(first);
    for (const code of this.sampler.problemsOf?.(first) ?? []) this.knownProblems.add(code);
  }

  /** Whether the dial can be turned without playing again. */
  isSwept(dial: number): boolean {
    return dial === this.swept;
  }

  levelAt(position: Position): Level {
    return this.dials.reduce(
      (level, { knob }, index) => (position[index] === knob.value ? level : knob.turn(level, position[index])),
      this.level,
    );
  }

  /** Plays until the difficulty is clearly further than `near` from the target, or well known. Null if it is unknown. */
  measure(position: Position, target: number, near: number): number | null {
    const trial = this.trialAt(position);
    const level = this.levelAt(position);
    while (trial.isValid) {
      const looks = trial.samples.length;
      if (looks > 0) {
        const reading = this.read(level, trial.samples);
        if (!reading) return null;
        const isClear = Math.abs(reading.difficulty - target) > near + SURE * standardError(reading);
        if (isClear || reading.games === undefined || looks >= LOOKS.length) return reading.difficulty;
      }
      const sample = this.play(position, hash(this.seed, looks, 1), LOOKS[looks]);
      trial.samples.push(sample);
      const isOriginal = trial === this.trialAt(this.original);
      trial.isValid = isOriginal || this.areKnown(this.sampler.problemsOf?.(sample) ?? []);
    }
    return null;
  }

  /** Measures on new seeds that did not influence the search. Those games then count in later measurements too. */
  confirm(position: Position): (Reading & { replay: Game | null }) | null {
    const { samples } = this.trialAt(position);
    const level = this.levelAt(position);
    const known = samples.length > 0 ? this.read(level, samples) : null;
    const isExact = known !== null && known.games === undefined;
    const sample = isExact ? samples[0] : this.play(position, hash(this.seed, this.confirmations++, 2), 1);
    if (!isExact) samples.push(sample);
    const reading = this.read(level, [sample]);
    return reading && { ...reading, replay: this.sampler.replayOf(sample) };
  }

  /** The level with all that follows from its knobs. */
  finish(position: Position): Level {
    const level = this.levelAt(position);
    return this.sampler.finish?.(level, this.trialAt(position).samples) ?? level;
  }

  private trialAt(position: Position): Trial {
    const key = this.keyOf(position);
    const trial = this.trials.get(key) ?? {
      isValid: this.areKnown(this.problemsOf(this.levelAt(position))),
      samples: [],
    };
    this.trials.set(key, trial);
    return trial;
  }

  private keyOf(position: Position): string {
    return position.filter((_, index) => index !== this.swept).join();
  }

  private play(position: Position, seed: number, share: number): unknown {
    const { level, context, sampler, swept } = this;
    const most = swept < 0 ? 0 : Math.max(this.original[swept], ...this.dials[swept].stops);
    const played = this.levelAt(position);
    const sample = sampler.play(played, { seed, share, most, needsFeatures: aimsAtPlayers(level, context) }, context);
    this.games += sampler.read(played, [sample])?.games ?? 0;
    return sample;
  }

  private read(level: Level, samples: readonly unknown[]): Reading | null {
    return inTargetTerms(level, this.sampler.read(level, samples), this.context);
  }

  private problemsOf(level: Level): string[] {
    return kindOf(level)
      .check(level, this.context)
      .map(({ severity, code }) => `${severity} ${code}`);
  }

  private areKnown(problems: readonly string[]): boolean {
    return problems.every((problem) => this.knownProblems.has(problem));
  }
}
