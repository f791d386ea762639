import { shallowEqual } from 'fast-equals';
import { contextOf, type PackContext } from '../../pack/context.ts';
import type { Definition, Level, Pack } from '../../pack/model.ts';
import type { Report } from '../../puzzles/analysis.ts';
import { playerFitType, type Observation, type PlayerFit } from '../../puzzles/player-fit.ts';
import { identityOf } from '../../puzzles/registry.ts';
import { readingOf } from '../targets/standing.ts';
import type { Fitted } from './fit.ts';
import { featuresOf, fitsIn, observationOf } from './predict.ts';

/** Whether the level has results that its game's fit does not count. */
export function isOutsideFit(level: Level, context: PackContext): boolean {
  if (!level.players) return false;
  const { attempts, wins, fingerprint } = observationOf(level, context) ?? {};
  return !shallowEqual(level.players, { attempts, wins, fingerprint });
}

/**
 * Whether the level has results about a version that no fit has measured. Only its current version can still be
 * measured.
 */
export function lacksFeatures(level: Level, context: PackContext): boolean {
  return level.players !== undefined && observationOf(level, context)?.fingerprint !== level.players.fingerprint;
}

/** The level's results must be about the version that was analysed. */
export function observe(level: Level, report: Report): Observation | undefined {
  const reading = readingOf(level, report);
  if (!reading || !level.players) return undefined;
  const features = Object.entries(featuresOf(reading)).map(
    ([name, value]) => [name, Number(value.toFixed(4))] as const,
  );
  return { uid: level.uid, ...level.players, features: Object.fromEntries(features) };
}

/**
 * What each game is fitted to. A level counts once: with its results if their version has been measured, now or
 * before, and otherwise as it was last observed. So tuning or deleting a level takes nothing from the fit.
 */
export function observationsByGame(pack: Pack, fresh: readonly Observation[]): Map<string, Observation[]> {
  const context = contextOf(pack);
  const present = new Set(pack.levels.map(({ uid }) => uid));
  const measured = new Map(fresh.map((observation) => [observation.uid, observation]));
  const games = new Map(
    [...fitsIn(context)].map(([game, { observations }]) => [game, observations.filter(({ uid }) => !present.has(uid))]),
  );
  for (const level of pack.levels) {
    const { players } = level;
    const known = players && (measured.get(level.uid) ?? observationOf(level, context));
    if (!known) continue;
    const { name } = identityOf(level, context);
    const observations = games.get(name) ?? [];
    observations.push(known.fingerprint === players.fingerprint ? { ...known, ...players } : known);
    games.set(name, observations);
  }
  return games;
}

/** Replaces all fits. A game without observations loses its own. */
export function withFits(context: PackContext, fits: ReadonlyMap<string, Fitted>): Definition[] {
  const definitions = [...fits]
    .filter(([, { observations }]) => observations.length > 0)
    .map(([game, fitted]) => {
      const data: PlayerFit = { game, setsTargets: fitsIn(context).get(game)?.setsTargets ?? false, ...fitted };
      // The same uid in every pack, so that two designers' fits of one game merge as one.
      return { uid: `${playerFitType.type}-${game}`, type: playerFitType.type, name: game, data };
    });
  return [...context.definitions.filter(({ type }) => type !== playerFitType.type), ...definitions];
}

/** Switches what a game's targets mean. */
export function withTargetsForPlayers(context: PackContext, game: string, setsTargets: boolean): Definition[] {
  const fit = fitsIn(context).get(game);
  return context.definitions.map((definition) =>
    fit && definition.data === fit ? { ...definition, data: { ...fit, setsTargets } } : definition,
  );
}
