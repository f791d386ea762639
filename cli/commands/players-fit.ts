import { InputError } from '../../shared/errors.ts';
import { msg, translate, type Localizable } from '../../shared/messages.ts';
import { contextOf } from '../../shared/pack/context.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { fitGames } from '../../shared/planning/players/fit.ts';
import { hasOlderResults } from '../../shared/planning/players/imported.ts';
import { fitsIn } from '../../shared/planning/players/predict.ts';
import {
  lacksFeatures,
  observationsByGame,
  observe,
  withFits,
  withTargetsForPlayers,
} from '../../shared/planning/players/refit.ts';
import { describeFit, describeUnfitted, inPoints } from '../../shared/planning/players/wording.ts';
import { sumOf } from '../../shared/sum.ts';
import { printWarnings } from '../output.ts';
import { analyseLevels } from './analyse-levels.ts';

/** Analyses the levels whose results are new, and fits each game to its players. */
export async function fitPack(pack: Pack, workers?: number): Promise<Pack> {
  const waiting = pack.levels.filter((level) => lacksFeatures(level, contextOf(pack)));
  const current = waiting.filter((level) => !hasOlderResults(level, pack));
  const reports = await analyseLevels(pack, current, { workers });
  const fresh = current.flatMap((level, index) => observe(level, reports[index]) ?? []);
  const observed = new Set(fresh.map(({ uid }) => uid));
  const skipped = waiting.filter(({ uid }) => !observed.has(uid)).map(({ id }) => id);
  if (skipped.length > 0) printWarnings([describeUnfitted(skipped)]);
  return { ...pack, definitions: withFits(pack, fitGames(observationsByGame(pack, fresh))) };
}

/** Only the games whose fit predicts can be switched to players. */
export function withTargetsMeaning(pack: Pack, whose?: 'players' | 'bots'): Pack {
  if (!whose) return pack;
  const fits = [...fitsIn(contextOf(pack)).values()].filter(({ model }) => whose === 'bots' || model);
  if (whose === 'players' && fits.length === 0)
    throw new InputError(
      msg("no fit predicts, so targets cannot mean players' rates; run it without --targets to see why"),
    );
  return fits.reduce(
    (changed, { game }) => ({
      ...changed,
      definitions: withTargetsForPlayers(contextOf(changed), game, whose === 'players'),
    }),
    pack,
  );
}

export function describeFits(pack: Pack): Localizable[] {
  return [...fitsIn(contextOf(pack)).values()].flatMap((fit) => {
    const { game, observations, errors, model, setsTargets } = fit;
    const counts = { game, levels: observations.length, attempts: sumOf(observations, ({ attempts }) => attempts) };
    return [
      msg(
        '{game}: {levels, plural, one {# level} other {# levels}}, {attempts, plural, one {# attempt} other {# attempts}}',
        counts,
      ),
      errors &&
        msg('Leave-one-out error: {fit, number} points for the fit, and {mean, number} for guessing the mean.', {
          fit: inPoints(errors.fit),
          mean: inPoints(errors.mean),
        }),
      describeFit(fit),
      model && setsTargets ? msg('Its targets mean players’ win rates.') : null,
    ].filter((line) => line !== null);
  });
}

export function fitsJson(pack: Pack): object[] {
  return [...fitsIn(contextOf(pack)).values()].map((fit) => ({
    kind: fit.game,
    levels: fit.observations.length,
    error: fit.errors?.fit ?? null,
    errorOfMean: fit.errors?.mean ?? null,
    predicts: fit.model !== null,
    features: fit.model?.features ?? null,
    targets: fit.model && fit.setsTargets ? 'players' : 'bots',
    summary: translate(describeFit(fit)),
  }));
}
