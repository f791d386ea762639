import { z } from 'zod';
import { InputError, within } from '../errors.ts';
import { validate } from '../json.ts';
import { requireLevelCount } from '../limits.ts';
import { english, msg } from '../messages.ts';
import { contextOf } from '../pack/context.ts';
import type * as core from '../pack/model.ts';
import { withCandidates } from '../planning/generate/add.ts';
import { basisOf, basisOfKind, levelsOfGame } from '../planning/generate/basis.ts';
import { recipeFromJson } from '../planning/generate/recipe-file.ts';
import { generateSeries, MAX_SERIES } from '../planning/generate/series.ts';
import { generationOf, onThisThread, runStep } from '../planning/generate/steps.ts';
import { describeShortfalls, describeTargetsBeyondFit } from '../planning/generate/wording.ts';
import type { Basis } from '../puzzles/generation.ts';
import { nearestRecipe } from '../puzzles/recipe.ts';
import { identityOf } from '../puzzles/registry.ts';
import type { Kind } from './kind.ts';
import { coreLevel, corePack, publicPack, type Level, type Pack } from './model.ts';

export interface GenerateOptions {
  /** A built-in kind, or levels of one game that the new ones should resemble. */
  like: Kind | readonly Level[];
  /** One difficulty, from 0 to 1, for each new level. */
  targets: readonly number[];
  /** What a recipe file would hold. */
  recipe?: Readonly<Record<string, unknown>>;
  /** By default, one more than the number of levels that the pack has. */
  seed?: number;
  group?: string;
}

export interface GenerateResult {
  /** A copy of the pack, with the new levels at its end and the definitions that they use. */
  pack: Pack;
  /** The new levels. There is none for a target that the search found no level for. */
  levels: Level[];
  /** Names each target that was missed. */
  notes: string[];
}

const optionsSchema = z.object({
  targets: z.array(z.number().min(0).max(1)).min(1).max(MAX_SERIES),
  seed: z.int().optional(),
  group: z.string().optional(),
});

/** Makes levels for a pack, on the calling thread. The same pack and options always give the same levels. */
export async function generateLevels(pack: Pack, options: GenerateOptions): Promise<GenerateResult> {
  const { targets, seed = pack.levels.length + 1, group } = validate(optionsSchema, options);
  requireLevelCount(pack.levels.length + targets.length);
  const before = corePack(pack);
  const { kind, basis } = subjectOf(options.like, before);
  const fields = generationOf(kind).fields(basis);
  const usual =
    basis.models.length > 0
      ? await runStep(onThisThread, { type: 'recipeLike', kind, basis })
      : nearestRecipe(fields, {});
  const recipe = within('recipe', () => recipeFromJson(fields, options.recipe ?? {}, usual));

  const existing = [...before.levels, ...basis.models];
  const series = await generateSeries({ kind, basis, recipe, targets, seed, existing }, onThisThread);
  const added = withCandidates(before, series.candidates, { source: { ...before, ...basis.context }, group });
  // A level's settings lead back to its pack, so a new level must not share them with a model.
  const made = added.levels.map((level) => ({ ...level, settings: { ...(level.settings as object) } }));
  const after = publicPack({ ...added.pack, levels: made });
  const notes = [
    ...describeTargetsBeyondFit(kind, basis, targets),
    ...added.notes,
    ...describeShortfalls(series, added.levels),
  ];
  return {
    pack: { ...after, levels: [...pack.levels, ...after.levels] },
    levels: [...after.levels],
    notes: notes.map(english),
  };
}

function subjectOf(like: GenerateOptions['like'], pack: core.Pack): { kind: string; basis: Basis } {
  const context = contextOf(pack);
  const models = Array.isArray(like)
    ? like.map((level: Level) => coreLevel(level, { tilesets: pack.tilesets, definitions: pack.definitions }))
    : [];
  const [first] = models;
  if (models.length > 0 && levelsOfGame(models, identityOf(first, context).name, context).length === models.length)
    return { kind: first.kind, basis: basisOf(first.kind, context, models) };

  const kind = z.object({ name: z.string() }).safeParse(like).data?.name;
  if (kind === undefined) throw new InputError(msg('it must be a kind, or levels of one game'), ['like']);
  return { kind, basis: basisOfKind(kind, pack) };
}
