import { context } from '../scripts/samples/match3-design.ts';
import { levels as samples } from '../scripts/samples/match3.ts';
import type { PackContext } from '../shared/pack/context.ts';
import { fitPlayers } from '../shared/planning/players/fit.ts';
import { featuresOf } from '../shared/planning/players/predict.ts';
import { withFits, withTargetsForPlayers } from '../shared/planning/players/refit.ts';
import { simulatePlayers } from '../shared/planning/players/testing/simulated.ts';
import { inPoints } from '../shared/planning/players/wording.ts';
import { ramp } from '../shared/planning/targets/curves.ts';
import { tuneLevel, type Allowed } from '../shared/planning/targets/tune.ts';
import { tune } from '../shared/puzzles/match3/analysis/tune.ts';
import { playBatch } from '../shared/puzzles/match3/analysis/playout.ts';
import { botResult } from '../shared/puzzles/match3/analysis/report.ts';
import { layOut } from '../shared/puzzles/match3/engine/layout.ts';
import type { Match3Level } from '../shared/puzzles/match3/settings.ts';
import { greedySampler } from '../shared/puzzles/match3/targeting/sampler.ts';
import type { Observation } from '../shared/puzzles/player-fit.ts';
import type { Reading } from '../shared/puzzles/targeting.ts';
import { sumOf } from '../shared/sum.ts';
import type { Benchmark, Result } from './measure.ts';

const ATTEMPTS = 200;
/** No tuning and no fit plays the games of this seed. */
const OTHER_SEED = 4242;
const allowed: Allowed = { moves: [10, 45], goals: [50, 200], hits: [-1, 1], colors: [4, 6] };

/** The simulated players only swap. */
const levels = samples.filter(({ settings }) => settings.play !== 'tap');

export const run: Benchmark = () => [tuningError(), ...playersErrors()];

function tuningError(): Result {
  const targets = ramp(levels.length, 0.7, 0.2);
  const missesOf = (tuneOne: (level: Match3Level, target: number) => Match3Level): number[] =>
    levels.map((level, index) =>
      Math.abs(measure(tuneOne(level, targets[index]), OTHER_SEED).difficulty - targets[index]),
    );
  const ours = missesOf((level, target) => tuned(level, target, context));
  const baseline = missesOf(tunedByQuickPass);
  const within = (misses: number[]): number => misses.filter((miss) => miss <= 0.05).length;
  const describe = (misses: number[]): string => `${inPoints(meanOf(misses))} points, ${within(misses)} within 5`;
  return {
    work: `Tuning ${levels.length} match-3 samples: the miss on other seeds`,
    ours: describe(ours),
    baseline: `${describe(baseline)}, by the move limit from 100 games`,
    ratio: meanOf(ours) / meanOf(baseline),
    target: '9 in 10 within 5 points',
    met: within(ours) >= 0.9 * levels.length,
  };
}

/** The samples get more moves, since these players win far less often than the bot. */
function playersErrors(): Result[] {
  const observe = (sample: Match3Level, factor: number, seed: number): Observation => {
    const level = withMoves(sample, factor * sample.settings.moveLimit);
    const features = featuresOf(measure(level, seed));
    return { uid: `${seed}`, fingerprint: '', ...simulatePlayers(level, context, ATTEMPTS, seed), features };
  };
  const observations = levels.map((level, index) => observe(level, 1 + (index % 3) / 3, index));
  const { fit, mean } = fitPlayers(observations).errors ?? { fit: 1, mean: 1 };

  // The rest alone are too few for a fit that predicts, so each of them is also played with twice its moves.
  const unplayed = levels.filter((_, index) => index % 4 === 1);
  const others = levels.flatMap((level, index) =>
    unplayed.includes(level) ? [] : [observations[index], observe(level, 2, levels.length + index)],
  );
  const fitted = { ...context, definitions: withFits(context, new Map([['match3', fitPlayers(others)]])) };
  const forPlayers = { ...context, definitions: withTargetsForPlayers(fitted, 'match3', true) };
  const missIn = (around: PackContext): number =>
    meanOf(
      unplayed.map((level) =>
        Math.abs(simulatePlayers(tuned(level, 0.5, around), context, ATTEMPTS, OTHER_SEED).wins / ATTEMPTS - 0.5),
      ),
    );
  const [ours, baseline] = [missIn(forPlayers), missIn(context)];
  return [
    {
      work: `Predicting simulated players on ${levels.length} match-3 samples: the leave-one-out error`,
      ours: `${inPoints(fit)} points`,
      baseline: `${inPoints(mean)} points for guessing the mean`,
      ratio: fit / mean,
      target: 'below 1',
      met: fit < mean,
    },
    {
      work: `Tuning ${unplayed.length} unplayed samples to 50% for those players: their miss`,
      ours: `${inPoints(ours)} points`,
      baseline: `${inPoints(baseline)} points when tuned to the bot’s 50%`,
      ratio: ours / baseline,
      target: 'below 1',
      met: ours < baseline,
    },
  ];
}

function tuned(level: Match3Level, target: number, around: PackContext): Match3Level {
  return (tuneLevel({ level, context: around, target, allowed }).tuned as Match3Level | null) ?? level;
}

/** What the library's `tuneMatch3` makes of a quick pass. */
function tunedByQuickPass(level: Match3Level, target: number): Match3Level {
  const { moveLimit } = level.settings;
  const tally = playBatch(layOut(level, context), {
    bot: 'greedy',
    seed: level.seed,
    first: 0,
    games: 100,
    horizon: moveLimit + 30,
  });
  return withMoves(
    level,
    tune({ ...botResult([tally], moveLimit), wins: tally.wins }, 1 - target)?.moveLimit ?? moveLimit,
  );
}

function measure(level: Match3Level, seed: number): Reading {
  const sample = greedySampler.play(level, { seed, share: 1, most: 0, needsFeatures: true }, context);
  return greedySampler.read(level, [sample]) ?? { difficulty: 1 };
}

function withMoves(level: Match3Level, moves: number): Match3Level {
  return { ...level, settings: { ...level.settings, moveLimit: Math.round(moves) } };
}

function meanOf(values: readonly number[]): number {
  return sumOf(values, (value) => value) / values.length;
}
