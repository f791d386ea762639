import { msg, type Message } from '../../messages.ts';
import type { PlayerFit } from '../../puzzles/player-fit.ts';
import type { Range } from '../../puzzles/targeting.ts';
import { LEAST_LEVELS } from './fit.ts';
import type { Prediction } from './predict.ts';

/** A share in percentage points, to one decimal. */
export function inPoints(share: number): number {
  return Math.round(share * 1000) / 10;
}

/** Whether the fit predicts, and why. */
export function describeFit({ model, observations: { length: levels } }: PlayerFit): Message {
  if (model) return msg('The bots’ results can predict your players’ win rates.');
  return levels < LEAST_LEVELS
    ? msg(
        'Too few levels to rely on yet. Predictions need results for {least, number} levels, and you have {levels, number}.',
        {
          least: LEAST_LEVELS,
          levels,
        },
      )
    : msg('The bots’ results do not predict your players’ win rates. Guessing the average is about as good.');
}

export function describePrediction({ rate, interval: [low, high] }: Prediction): Message {
  return msg(
    'Players are predicted to win {rate, number, percent} ({low, number, percent} to {high, number, percent}).',
    { rate, low, high },
  );
}

export function describeRange([low, high]: Range): Message {
  return msg('The fit can predict players’ win rates from {low, number, percent} to {high, number, percent}.', {
    low,
    high,
  });
}

/** For targets outside the range that the fit can predict. */
export function describeMissedRange([low, high]: Range): Message {
  return msg(
    'The fit only predicts players’ win rates from {low, number, percent} to {high, number, percent}, however easy or hard a level is. Choose targets in that range.',
    { low, high },
  );
}

/** For levels whose results could not be taken in. */
export function describeUnfitted(ids: readonly string[]): Message {
  return msg(
    'The results of {n, plural, one {# level are} other {# levels are}} not in the fit, as they are about an older version or analysis finds no difficulty: {ids}',
    { n: ids.length, ids: ids.length > 8 ? [...ids.slice(0, 8), '…'] : ids },
  );
}
