import type { PackContext } from '../../pack/context.ts';
import type { Level, Pack } from '../../pack/model.ts';
import type { Basis } from '../../puzzles/generation.ts';
import { identityOf, kinds, requireKindNamed } from '../../puzzles/registry.ts';
import { generationOf } from './steps.ts';

/** More models would only add to what is copied to workers for each step. */
const MOST_MODELS = 100;

/** `settings` name the game, for a kind that stands for many. The context gets the definitions that the kind offers. */
export function basisOf(kind: string, context: PackContext, models: readonly Level[] = [], settings?: unknown): Basis {
  const offered = generationOf(kind).definitions ?? [];
  const lacking = offered.filter(({ uid }) => !context.definitions.some((definition) => definition.uid === uid));
  const stride = Math.max(1, models.length / MOST_MODELS);
  const format = requireKindNamed(kinds, kind);
  return {
    settings:
      models.at(0)?.settings ?? settings ?? format.localSettings?.(format.defaultSettings) ?? format.defaultSettings,
    context: { tilesets: context.tilesets, definitions: [...context.definitions, ...lacking] },
    models: Array.from(
      { length: Math.min(models.length, MOST_MODELS) },
      (_, index) => models[Math.floor(index * stride)],
    ),
  };
}

/** For new levels of a built-in kind without models. They start from the settings of the pack's last such level. */
export function basisOfKind(kind: string, pack: Pack): Basis {
  return basisOf(kind, pack, [], levelsOfGame(pack.levels, kind, pack).at(-1)?.settings);
}

/** `game` is the name of a kind, or of a scripted game. */
export function levelsOfGame(levels: readonly Level[], game: string, context: PackContext): Level[] {
  return levels.filter((level) => identityOf(level, context).name === game);
}
