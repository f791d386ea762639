import { describe, expect, it } from 'vitest';
import { english } from '../../messages.ts';
import { contextOf, emptyContext } from '../../pack/context.ts';
import { joinPack } from '../../pack/join.ts';
import { createPack } from '../../pack/model.ts';
import { playBatch } from '../../puzzles/match3/analysis/playout.ts';
import { buildReport } from '../../puzzles/match3/analysis/report.ts';
import { layOut } from '../../puzzles/match3/engine/layout.ts';
import { sketchLevel } from '../../puzzles/match3/sketch.ts';
import { readPack, writePack } from '../../puzzles/pack-file.ts';
import { kinds } from '../../puzzles/registry.ts';
import { Random } from '../../random.ts';
import { measureOf, scaleOf } from '../targets/scale.ts';
import { predictionOf } from '../targets/standing.ts';
import { tuneLevel } from '../targets/tune.ts';
import { fitGames, fitPlayers } from './fit.ts';
import { hasOlderResults, importedResults } from './imported.ts';
import { fitsIn, rangeMissedBy, rateOf } from './predict.ts';
import { isOutsideFit, observationsByGame, observe, withFits, withTargetsForPlayers } from './refit.ts';
import { simulatePlayers } from './testing/simulated.ts';

/** Levels on which the log odds of a win are `slope` times the feature `real`, give or take. */
function observations(count, slope, seed) {
  const random = Random.seeded(seed);
  const noise = () => 4 * random.fraction() - 2;
  return Array.from({ length: count }, (_, index) => {
    const features = { first: noise(), real: noise(), last: noise() };
    const wins = Math.round(500 * rateOf(slope * features.real + noise() / 4));
    return { uid: String(index), fingerprint: '', attempts: 500, wins, features };
  });
}

describe('the fit', () => {
  it('finds the feature that matters', () => {
    const { model, errors } = fitPlayers(observations(60, 1, 1));
    expect(model.features).toEqual(['real']);
    expect(model.weights[1]).toBeCloseTo(1, 1);
    expect(errors.fit).toBeLessThan(errors.mean / 3);
    // The noise is even between -0.5 and 0.5, so nine tenths of it lie within 0.45.
    expect(model.radius).toBeCloseTo(0.45, 1);
  });

  it('predicts each level by a fit that never saw it, not even to choose features', () => {
    const all = observations(12, 0.2, 2);
    const leftOut = (wins) => fitPlayers(all.with(3, { ...all[3], wins })).observations[3].leftOut;
    expect(leftOut(0)).toBe(leftOut(500));
  });

  it('seldom predicts from noise', () => {
    const fits = Array.from({ length: 100 }, (_, seed) => fitPlayers(observations(15, 0, seed)));
    expect(fits.filter(({ model }) => model).length).toBeLessThan(5);
  });

  it('declines with few levels, and where easier levels are won less often, but still gives both errors', () => {
    const errors = { fit: expect.any(Number), mean: expect.any(Number) };
    expect(fitPlayers(observations(9, 1, 1))).toMatchObject({ model: null, errors });
    expect(fitPlayers(observations(40, -1, 1))).toMatchObject({ model: null, errors });
    expect(fitPlayers(observations(1, 1, 1))).toMatchObject({ model: null, errors: null });
  });
});

describe('with simulated players', () => {
  const levelOf = (amount, moveLimit) =>
    sketchLevel(
      { pieces: Array(6).fill('......') },
      { goals: [{ type: 'score', amount: 100 * amount }], moveLimit },
      { id: `${amount}-${moveLimit}` },
    );
  // The greedy bot alone, as the others would take ten times as long.
  const reportOf = (level) => {
    const batch = { bot: 'greedy', seed: 1, first: 0, games: 200, horizon: 2 * level.settings.moveLimit } as const;
    return buildReport(level, emptyContext, [playBatch(layOut(level, emptyContext), batch)]);
  };
  const refitted = (pack, fresh = []) => ({
    ...pack,
    definitions: withFits(pack, fitGames(observationsByGame(pack, fresh))),
  });

  const plain = createPack(
    'Live',
    [5, 7, 9, 12, 15, 19].flatMap((amount) => [levelOf(amount, 4), levelOf(amount, 6)]),
  );
  const levels = plain.levels.map((level, index) => ({
    ...level,
    players: importedResults(level, plain, simulatePlayers(level, emptyContext, 120, index), false),
  }));
  const pack = refitted(
    { ...plain, levels },
    levels.map((level) => observe(level, reportOf(level))),
  );
  const fit = fitsIn(contextOf(pack)).get('match3');

  it('beats the mean, and predicts a new level within its interval', () => {
    expect(fit.errors.fit).toBeLessThan(fit.errors.mean / 2);
    const level = levelOf(10, 5);
    const { interval } = predictionOf(level, reportOf(level), contextOf(pack));
    const rate = simulatePlayers(level, emptyContext, 400, 99).wins / 400;
    expect(rate).toBeGreaterThan(interval[0]);
    expect(rate).toBeLessThan(interval[1]);
    const rates = fit.observations.map(({ wins, attempts }) => wins / attempts);
    expect(interval[1] - interval[0]).toBeLessThan((Math.max(...rates) - Math.min(...rates)) / 2);
  });

  it('tunes to their rate once targets mean it', () => {
    const context = { tilesets: [], definitions: withTargetsForPlayers(contextOf(pack), 'match3', true) };
    const level = levelOf(19, 5);
    expect(english(scaleOf(level, context).label)).toBe('Players’ win rate');
    const { tuned } = tuneLevel({ level, context, target: 0.5, allowed: { moves: [4, 6], goals: [30, 120] } });
    expect(Math.abs(simulatePlayers(tuned, emptyContext, 400, 99).wins / 400 - 0.5)).toBeLessThan(0.1);
  });

  it('names the fit as the cause where it never predicts the target', () => {
    const model = {
      features: ['plainEase'],
      weights: [-2, 3.45],
      covariance: [
        [0, 0],
        [0, 0],
      ],
      radius: 0.3,
    };
    const capped = { ...pack, definitions: withFits(pack, new Map([['match3', { ...fit, model }]])) };
    const context = { tilesets: [], definitions: withTargetsForPlayers(contextOf(capped), 'match3', true) };
    const level = levelOf(5, 6);
    const { shortfall } = tuneLevel({ level, context, target: 0.1, allowed: { moves: [4, 7] } });
    expect([shortfall.code, english(shortfall.message)]).toEqual([
      'beyond-fit',
      expect.stringContaining('from 12% to 81%'),
    ]);
    expect(rangeMissedBy([0.19, 0.88], level, context)).toBeNull();
    expect(english(measureOf(level, context))).toBe('Players’ predicted win rate');
  });

  it('keeps the fit when levels are tuned or deleted, and does not take old results for new ones', () => {
    const retuned = levels.slice(1).map((level) => ({ ...level, settings: { ...level.settings, moveLimit: 30 } }));
    const later = readPack(writePack({ ...pack, levels: retuned }));
    expect(later.levels.every((level) => hasOlderResults(level, later) && !isOutsideFit(level, contextOf(later)))).toBe(
      true,
    );
    expect(fitsIn(contextOf(refitted(later))).get('match3').errors.fit).toBeCloseTo(fit.errors.fit, 6);

    const [level] = later.levels;
    const isOlder = (counts, isEarlier) =>
      hasOlderResults({ ...level, players: importedResults(level, later, counts, isEarlier) }, later);
    const more = { attempts: 900, wins: 1 };
    expect([isOlder(level.players, false), isOlder(more, true), isOlder(more, false)]).toEqual([true, true, false]);
  });

  it('forgets results that are removed, and keeps a pack’s own fit when another joins it', () => {
    const fewer = refitted({ ...pack, levels: levels.with(0, { ...levels[0], players: undefined }) });
    expect(fitsIn(contextOf(fewer)).get('match3').observations).toHaveLength(11);
    expect(fitsIn(contextOf(joinPack(pack, fewer, kinds).pack)).get('match3')).toEqual(fit);
    expect(fitsIn(contextOf(joinPack(createPack('New'), pack, kinds).pack)).get('match3')).toEqual(fit);
  });
});
