import { memoize } from '../../memoize.ts';
import { definitionsOf, type PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import type { PlayerResults } from '../../pack/planning.ts';
import { playerFitType, type Observation, type PlayerFit, type PlayerModel } from '../../puzzles/player-fit.ts';
import { identityOf } from '../../puzzles/registry.ts';
import { logOdds, type Range, type Reading } from '../../puzzles/targeting.ts';
import { sumOf } from '../../sum.ts';

type Features = Observation['features'];
type Counts = Pick<PlayerResults, 'attempts' | 'wins'>;

export interface Prediction {
  /** The share of players' attempts that will be wins. */
  rate: number;
  /** It holds the rate of about nine levels in ten. */
  interval: [low: number, high: number];
}

/** The assumed variance, in log odds, of levels around the fitted line, for reasons that no bot measures. */
export const LEVEL_VARIANCE = 0.1;

/** The fit of the level's game. The context must be the whole pack's, as no level refers to a fit. */
export function fitFor(level: Level, context: PackContext): PlayerFit | undefined {
  const fits = fitsIn(context);
  return fits.size > 0 ? fits.get(identityOf(level, context).name) : undefined;
}

/** By game. Joining packs can leave two fits for a game. The pack's own comes first, and is used. */
export const fitsIn = memoize(
  (context: PackContext): ReadonlyMap<string, PlayerFit> =>
    new Map(
      definitionsOf(context, playerFitType)
        .toReversed()
        .map(({ data }) => [data.game, data]),
    ),
);

/** Whether the level's target is a players' win rate, instead of what analysis measures. */
export function aimsAtPlayers(level: Level, context: PackContext): boolean {
  const fit = fitFor(level, context);
  return fit !== undefined && fit.setsTargets && fit.model !== null;
}

/**
 * Every kind gets two features for how easy it is: log odds, which suit a bot's win rate, and the plain fraction, which
 * suits other difficulties.
 */
export function featuresOf({ difficulty, features }: Reading): Features {
  return { ease: logOdds(1 - difficulty), plainEase: 1 - difficulty, ...features };
}

/**
 * Null if there is no fit that is good enough to predict. A level that players have tried keeps its own distance from
 * the line, also after tuning, since what made it harder for people than for bots is still there.
 */
export function predict(level: Level, reading: Reading, context: PackContext): Prediction | null {
  const fit = fitFor(level, context);
  const inputs = fit?.model && inputsOf(fit.model, featuresOf(reading));
  if (!fit?.model || !inputs) return null;
  const own = level.players && observationOf(level, context);
  const middle = dot(fit.model.weights, inputs) + (own ? ownOffset(fit.model, own) : 0);
  const radius = fit.model.radius * wideningOf(fit.model, inputs);
  return { rate: rateOf(middle), interval: [rateOf(middle - radius), rateOf(middle + radius)] };
}

/**
 * The lowest and the highest win rate that the fit can predict for the level, however it is tuned. Null unless the fit
 * goes by difficulty alone, which is the only feature with known ends.
 */
export function predictableRange(level: Level, context: PackContext): Range | null {
  const [hardest, easiest] = [1, 0].map((difficulty) => predict(level, { difficulty }, context));
  return hardest && easiest && [hardest.rate, easiest.rate];
}

/** That range, if targets mean players' rates and one of these lies outside it. */
export function rangeMissedBy(targets: readonly number[], level: Level, context: PackContext): Range | null {
  const range = aimsAtPlayers(level, context) ? predictableRange(level, context) : null;
  // The ends are shown in whole percent.
  const isOutside = (rate: number, [low, high]: Range): boolean => rate < low - 0.005 || rate > high + 0.005;
  return range && targets.some((target) => isOutside(1 - target, range)) ? range : null;
}

/** What the fit knows of this level, which may be about an older version of it. */
export function observationOf(level: Level, context: PackContext): Observation | undefined {
  const fit = fitFor(level, context);
  return fit && observationsByUid(fit).get(level.uid);
}

const observationsByUid = memoize(({ observations }: PlayerFit) => new Map(observations.map((one) => [one.uid, one])));

/** Few attempts say little about a level, so its distance from the line is scaled down. */
function ownOffset(model: PlayerModel, observation: Observation): number {
  const inputs = inputsOf(model, observation.features);
  const belief = LEVEL_VARIANCE / (LEVEL_VARIANCE + samplingVariance(observation));
  return inputs ? belief * (observedLogOdds(observation) - dot(model.weights, inputs)) : 0;
}

/** What the weights are multiplied by. Null if a feature is missing. */
function inputsOf({ features: names }: Pick<PlayerModel, 'features'>, features: Features): number[] | null {
  return names.every((name) => Object.hasOwn(features, name)) ? [1, ...names.map((name) => features[name])] : null;
}

/** At least 1, and more the further a level lies from those that were observed. */
export function wideningOf({ covariance }: Pick<PlayerModel, 'covariance'>, inputs: readonly number[]): number {
  const spread = covariance.map((row) => dot(row, inputs));
  return Math.sqrt(1 + Math.max(0, dot(spread, inputs)) / LEVEL_VARIANCE);
}

export function observedLogOdds({ attempts, wins }: Counts): number {
  return logOdds(wins / attempts, attempts);
}

export function samplingVariance({ attempts, wins }: Counts): number {
  return 1 / (wins + 0.5) + 1 / (attempts - wins + 0.5);
}

export function rateOf(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return sumOf(a.keys(), (index) => a[index] * b[index]);
}
