import { memoize } from '../../memoize.ts';
import type { Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import type { Report } from '../../puzzles/analysis.ts';
import type { Kind } from '../../puzzles/contract.ts';
import { kindOf } from '../../puzzles/registry.ts';
import type { Reading, TargetScale } from '../../puzzles/targeting.ts';
import { aimsAtPlayers, predict, type Prediction } from '../players/predict.ts';
import { scaleOf, spellOut } from './scale.ts';

/** How a level compares with its target, in the target's terms. */
export interface Standing {
  /** To compare with the target. Where targets mean players' rates, it is the share that players will lose. */
  difficulty: number;
  /** The same on the level's scale, such as "64%". */
  text: Localizable;
  /** Such as "64% win rate". */
  fullText: Localizable;
  /** Null for a level that is on target, or has none. */
  off: 'hard' | 'easy' | null;
  /** Whether the figure itself is within the tolerance. One that is not may still be too unsure to be `off`. */
  isNear: boolean;
  /** How many games it is based on. Absent if it is exact. */
  games?: number;
}

/** A few games can miss by chance. A level is off target only if it misses by this many standard errors too. */
const SURE = 2.5;

const readings = memoize((kind: Kind) =>
  memoize((report: Report): Reading | null =>
    report.difficulty === null ? null : { difficulty: report.difficulty, ...kind.targeting?.read?.(report) },
  ),
);

/** Null for a report without a difficulty. */
export function readingOf(level: Level, report: Report): Reading | null {
  return readings(kindOf(level))(report);
}

/** Null for a report without a difficulty. The context must be the whole pack's. */
export function standingOf(level: Level, report: Report, context: PackContext): Standing | null {
  const reading = inTargetTerms(level, readingOf(level, report), context);
  if (!reading) return null;
  const scale = scaleOf(level, context);
  const value = reading.value ?? scale.valueOf(reading.difficulty);
  return {
    difficulty: reading.difficulty,
    text: scale.describe(value),
    fullText: spellOut(value, scale),
    off: level.target === undefined ? null : sideOf(reading, level.target, scale),
    isNear: level.target !== undefined && sideOf({ ...reading, games: undefined }, level.target, scale) === null,
    games: reading.games,
  };
}

/** Players' win rate on the level. Null where its game has no fit that predicts. The context must be the whole pack's. */
export function predictionOf(level: Level, report: Report, context: PackContext): Prediction | null {
  const reading = readingOf(level, report);
  return reading && predict(level, reading, context);
}

/** The reading itself, or what it means for players if the level's target is about them. */
export function inTargetTerms(level: Level, reading: Reading | null, context: PackContext): Reading | null {
  if (!reading || !aimsAtPlayers(level, context)) return reading;
  const prediction = predict(level, reading, context);
  return prediction && { difficulty: 1 - prediction.rate, games: reading.games };
}

export function standardError({ difficulty, games }: Reading): number {
  if (games === undefined) return 0;
  const rate = (difficulty * games + 2) / (games + 4);
  return Math.sqrt((rate * (1 - rate)) / games);
}

/** Which way a reading misses a target, if it does. */
export function sideOf(reading: Reading, target: number, scale: TargetScale): Standing['off'] {
  const wanted = scale.valueOf(target);
  if (reading.value === wanted) return null;
  // A mate in 2 does not meet a target of mate in 3, even if it is just as hard.
  if (reading.value !== undefined && scale.difficultyOf(wanted) === target)
    return reading.value > wanted ? 'hard' : 'easy';
  const miss = reading.difficulty - target;
  if (Math.abs(miss) <= Math.max(scale.tolerance, SURE * standardError(reading)) + 1e-9) return null;
  return miss > 0 ? 'hard' : 'easy';
}
