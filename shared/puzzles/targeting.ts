import { msg, type Localizable } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import type { Report } from './analysis.ts';
import type { Game } from './rules.ts';

/** Both ends are included. */
export type Range = readonly [least: number, most: number];

/** A target is stored as a difficulty from 0 to 1. A scale shows and reads it in a kind's own terms. */
export interface TargetScale {
  /** What the values are, such as "Bot win rate". */
  label: Localizable;
  /** What a target is called, such as "Target win rate". */
  targetLabel: Localizable;
  /** A percentage, a count such as the moves of a mate, or one of a few values that `describe` names. */
  unit: 'percent' | 'count' | 'name';
  range: Range;
  /** A whole number within the range. */
  valueOf(difficulty: number): number;
  difficultyOf(value: number): number;
  /** Such as "70%" or "Mate in 3". */
  describe(value: number): Localizable;
  /** Such as "70% win rate", where no label says what a percentage measures. */
  spellOut?(value: number): Localizable;
  /** A level is off target when its difficulty is further from the target than this. */
  tolerance: number;
}

/** What games or a search told about a level. */
export interface Reading {
  difficulty: number;
  /** How many games it is based on. Absent if the reading is exact. */
  games?: number;
  /** The value on the kind's scale, if it cannot be derived from the difficulty, such as the length of a mate. */
  value?: number;
  /** What players' win rates are predicted from, by name. Each is higher on an easier level. */
  features?: Readonly<Record<string, number>>;
}

/** One number in a level that tuning may change. */
export interface Knob<Settings = unknown> {
  /** Names it on the command line. */
  name: string;
  /** With the unit of its values, which are the same for all levels of a game. */
  label: Localizable;
  /** The widest range that makes sense. */
  limits: Range;
  /** The range that is offered first. */
  usual: Range;
  /** Whether the ends of a range may have fractions. */
  hasFractions?: boolean;
  /** Whether it is allowed when the designer has not chosen. */
  byDefault: boolean;
  /** Which way makes the level harder. */
  harder: 'higher' | 'lower' | 'unknown';
  /** What the level has now. */
  value: number;
  /** The values within a range that are worth trying. */
  stops(range: Range): number[];
  /** Whether the value gives numbers that a designer would choose. Tuning prefers those. By default all do. */
  isRound?(value: number): boolean;
  /** Returns a copy of the level with this value. Other knobs may have been set on the level already. */
  turn(level: Level<Settings>, value: number): Level<Settings>;
  /** Describes the level's value, such as "22 moves". */
  describe(level: Level<Settings>): Localizable;
  /** Where two descriptions would repeat a label: "Steps: 14 → 4". */
  describeChange?(before: Level<Settings>, after: Level<Settings>): Localizable;
}

interface SampleRequest {
  seed: number;
  /** How many games to play, as a fraction of a full analysis. */
  share: number;
  /** The highest value that the sampler's `sweeps` knob will be read at. */
  most: number;
  needsFeatures: boolean;
}

/** Measures difficulty for less work than an analysis. Without one, tuning runs analyses. */
export interface Sampler<Settings = unknown, Sample = unknown> {
  /** The name of a knob whose values can all be measured from the same games, as the move limit can. */
  sweeps?: string;
  play(level: Level<Settings>, request: SampleRequest, context: PackContext): Sample;
  /** Combines the samples. Null if they do not give a difficulty. */
  read(level: Level<Settings>, samples: readonly Sample[]): Reading | null;
  /** A win from a sample that was played on exactly this level. */
  replayOf(sample: Sample): Game | null;
  /** The codes of the problems that the sample found. */
  problemsOf?(sample: Sample): string[];
  /** Sets what follows from the knobs, such as the scores for stars. */
  finish?(level: Level<Settings>, samples: readonly Sample[]): Level<Settings>;
  /** Tells the designer what `finish` has set. */
  finishNote?: Localizable;
}

/** How a kind's levels get a target, and are brought to it. Without it, a target is a plain difficulty. */
export interface Targeting<Settings = unknown, Result extends Report = Report> {
  /** Shown when tuning misses a target, for a kind whose knobs may have little effect. */
  caveat?: Localizable;
  scale?(level: Level<Settings>): TargetScale;
  /** What a report tells beside its difficulty. */
  read?(report: Result): Omit<Reading, 'difficulty'>;
  /** In the order in which tuning tries them: the one that changes the design least comes first. */
  knobs?(level: Level<Settings>, context: PackContext): Knob<Settings>[];
  sampler?: Sampler<Settings>;
}

const percent = {
  unit: 'percent',
  range: [0, 100],
  describe: (value: number) => msg('{share, number, percent}', { share: value / 100 }),
  tolerance: 0.05,
} as const;

export const difficultyScale: TargetScale = {
  ...percent,
  label: msg('Difficulty'),
  targetLabel: msg('Target difficulty'),
  spellOut: (value) => msg('{share, number, percent} difficulty', { share: value / 100 }),
  valueOf: (difficulty) => Math.round(difficulty * 100),
  difficultyOf: (value) => value / 100,
};

export function winRateScale(label: Localizable): TargetScale {
  return {
    ...percent,
    label,
    targetLabel: msg('Target win rate'),
    spellOut: (value) => msg('{share, number, percent} win rate', { share: value / 100 }),
    valueOf: (difficulty) => Math.round((1 - difficulty) * 100),
    difficultyOf: (value) => (100 - value) / 100,
  };
}

/** For a scale whose values 1, 2, 3… stand at these difficulties. */
export function steps(difficulties: readonly number[]): Pick<TargetScale, 'range' | 'valueOf' | 'difficultyOf'> {
  return {
    range: [1, difficulties.length],
    valueOf(difficulty) {
      const distances = difficulties.map((step) => Math.abs(step - difficulty));
      return 1 + distances.indexOf(Math.min(...distances));
    },
    difficultyOf: (value) => difficulties[value - 1],
  };
}

/** The multiples of `step` within a range. */
export function stopsIn([least, most]: Range, step = 1): number[] {
  const [first, last] = [Math.ceil(least / step - 1e-9), Math.floor(most / step + 1e-9)];
  return Array.from({ length: last - first + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

/** The log odds of a rate, with half a game added to each side to keep it finite at 0 and 1. */
export function logOdds(rate: number, games = 100): number {
  return Math.log((rate * games + 0.5) / ((1 - rate) * games + 0.5));
}
