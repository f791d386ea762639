import type { Observation, PlayerFit } from '../../puzzles/player-fit.ts';
import { sumOf } from '../../sum.ts';
import { dot, LEVEL_VARIANCE, observedLogOdds, rateOf, samplingVariance, wideningOf } from './predict.ts';
import { bestLine, sumsOf, without, type Row } from './regression.ts';

export type Fitted = Pick<PlayerFit, 'model' | 'errors' | 'observations'>;

/** With fewer levels, no error can be trusted, and there is no 90% interval. */
export const LEAST_LEVELS = 10;
/** With fewer levels, leaving one out leaves too few to fit a line. */
const LEAST_FOR_ERRORS = 4;
const COVERAGE = 0.9;
/** The fit must beat the mean by this many standard errors, which happens by chance about one time in forty. */
const SURE = 2;

export function fitGames(games: ReadonlyMap<string, readonly Observation[]>): Map<string, Fitted> {
  return new Map([...games].map(([game, observations]) => [game, fitPlayers(observations)]));
}

/**
 * Fits players' win rates to what analysis measured. Each level is also predicted by a fit that has not seen it, not
 * even to choose its features. The errors and the interval come from those predictions.
 */
export function fitPlayers(observations: readonly Observation[]): Fitted {
  if (observations.length < LEAST_FOR_ERRORS) return { model: null, errors: null, observations: [...observations] };
  const names = Object.keys(observations[0].features).filter((name) =>
    observations.every(({ features }) => Object.hasOwn(features, name)),
  );
  const rows = observations.map((observation): Row => ({
    inputs: [1, ...names.map((name) => observation.features[name])],
    output: observedLogOdds(observation),
    weight: 1 / (LEVEL_VARIANCE + samplingVariance(observation)),
  }));
  const sums = sumsOf(rows);
  const rates = observations.map(({ wins, attempts }) => wins / attempts);
  const total = sumOf(rates, (rate) => rate);
  const folds = rows.map((row, index) => {
    const line = bestLine(without(sums, row));
    const inputs = line.used.map((place) => row.inputs[place]);
    const odds = dot(line.weights, inputs);
    return {
      rate: rateOf(odds),
      distance: Math.abs(odds - row.output) / wideningOf(line, inputs),
      error: Math.abs(rateOf(odds) - rates[index]),
      errorOfMean: Math.abs((total - rates[index]) / (rows.length - 1) - rates[index]),
    };
  });

  const { used, weights, covariance } = bestLine(sums);
  const distances = folds.map(({ distance }) => distance).sort((a, b) => a - b);
  const gains = folds.map(({ error, errorOfMean }) => errorOfMean - error);
  const predicts = rows.length >= LEAST_LEVELS && used.length > 1 && isSurelyPositive(gains);
  return {
    model: predicts
      ? {
          features: used.slice(1).map((place) => names[place - 1]),
          weights,
          covariance,
          radius: distances[Math.ceil(COVERAGE * (rows.length + 1)) - 1],
        }
      : null,
    errors: { fit: meanOf(folds.map(({ error }) => error)), mean: meanOf(folds.map(({ errorOfMean }) => errorOfMean)) },
    observations: observations.map((observation, index) => ({
      ...observation,
      leftOut: Number(folds[index].rate.toFixed(4)),
    })),
  };
}

function meanOf(values: readonly number[]): number {
  return sumOf(values, (value) => value) / values.length;
}

function isSurelyPositive(values: readonly number[]): boolean {
  const mean = meanOf(values);
  const variance = sumOf(values, (value) => (value - mean) ** 2) / (values.length - 1);
  return mean > SURE * Math.sqrt(variance / values.length);
}
