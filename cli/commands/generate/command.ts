import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { realPath } from '../../../electron/files/locations.ts';
import { readBytes } from '../../../electron/files/read.ts';
import { ThreadPool } from '../../../electron/files/threads/pool.ts';
import { InputError, within } from '../../../shared/errors.ts';
import { boundsOf, intersect, isEmpty } from '../../../shared/grid/rect.ts';
import { regionOf } from '../../../shared/grid/region.ts';
import { parseJson } from '../../../shared/json.ts';
import { requireLevelCount } from '../../../shared/limits.ts';
import { msg, t } from '../../../shared/messages.ts';
import { createPack, type Level, type Pack } from '../../../shared/pack/model.ts';
import { parse } from '../../../shared/paths.ts';
import { withCandidates } from '../../../shared/planning/generate/add.ts';
import { recipeAsJson, recipeFromJson } from '../../../shared/planning/generate/recipe-file.ts';
import { continuedRecipe, savedRecipeOf, targetsOf, withSavedRecipe } from '../../../shared/planning/generate/saved.ts';
import { generateSeries, type Series, type SeriesRequest } from '../../../shared/planning/generate/series.ts';
import { generationOf, runStep, type GenerationExecutor } from '../../../shared/planning/generate/steps.ts';
import { lockedCells, mirroredLocks, variationTarget } from '../../../shared/planning/generate/variations.ts';
import { describeShortfalls, describeTargetsBeyondFit } from '../../../shared/planning/generate/wording.ts';
import { nearestRecipe, type RecipeValues } from '../../../shared/puzzles/recipe.ts';
import { gamesIn } from '../../../shared/puzzles/scripted/game.ts';
import { linkOf, withLink } from '../../../shared/sandbox/links.ts';
import { interruptionSignal } from '../../interruption.ts';
import { EXIT_FINDINGS, printJson, printLines, printWarnings } from '../../output.ts';
import { withProgress } from '../../progress.ts';
import { openPack } from '../open-pack.ts';
import { requirePackName, writePackFile } from '../write-pack.ts';
import { withGenerateFlags, type GenerateFlags } from './flags.ts';
import { levelLines } from './report.ts';
import { subjectOf, type Subject } from './subject.ts';

export function addGenerateCommand(program: Command): void {
  const command = program.command('generate').description(t('make levels along a difficulty curve'));
  withGenerateFlags(command).action(async (flags: GenerateFlags) => {
    const pool = new ThreadPool(flags.workers);
    await run(flags, pool.generationExecutor).finally(() => pool.close());
  });
}

async function run(flags: GenerateFlags, executor: GenerationExecutor): Promise<void> {
  requireValidFlags(flags);
  const { output = '', count = 1 } = flags;
  const destination = destinationOf(flags);
  const subject = await subjectOf(flags, destination);
  const { kind, basis, source } = subject;
  const recipe = await recipeOf(flags, subject, destination, executor);
  if (flags.printRecipe) return printJson(recipeAsJson(generationOf(kind).fields(basis), recipe));

  requireLevelCount(destination.levels.length + count);
  const locked = flags.vary === undefined ? undefined : lockedBy(flags, basis.models[0]);
  const [from, to = from] = flags.difficulty ?? [await variationTarget(basis, executor)];
  const curve = { count, from, to, tooth: flags.sawTooth };
  const existing = source === destination ? destination.levels : [...destination.levels, ...source.levels];
  const seed = flags.seed ?? destination.levels.length + 1;
  const targets = targetsOf(curve);
  printWarnings(describeTargetsBeyondFit(kind, basis, targets));
  const series = await untilInterrupted({ kind, basis, recipe, targets, seed, existing, locked }, executor);
  if (series.candidates.length === 0)
    throw new InputError(msg('stopped before a level was found; nothing was written'));

  const original = locked && source === destination ? basis.models[0] : undefined;
  const { pack, levels, notes } = withCandidates(destination, series.candidates, {
    source: { ...source, ...basis.context },
    group: flags.group,
    after: original,
    asVariants: flags.asVariants,
  });
  const next = continuedRecipe(generationOf(kind).fields(basis), recipe, series.candidates);
  const saved = { game: subject.game, recipe: next, ...curve, group: flags.group };
  const definitions = withScriptLink(pack, subject);
  await writePackFile(output, { ...pack, definitions: locked ? definitions : withSavedRecipe(definitions, saved) });

  printWarnings([...notes, ...describeShortfalls(series, levels)]);
  const values = { levels: levels.length, count, output };
  printLines([
    ...levelLines(series, levels),
    levels.length < count
      ? msg('Generated {levels, number} of {count, number} levels into {output}', values)
      : msg('Generated {levels, plural, one {# level} other {# levels}} into {output}', values),
  ]);
  if (levels.length < count) process.exitCode = EXIT_FINDINGS;
}

function requireValidFlags({
  output,
  count,
  difficulty,
  like,
  level,
  vary,
  lock,
  asVariants,
  add,
  printRecipe,
}: GenerateFlags): void {
  const needs = (isGiven: unknown, flag: string, isThere: unknown, other: string): void => {
    if (isGiven !== undefined && isThere === undefined)
      throw new InputError(msg('{flag} needs {other}', { flag, other }));
  };
  needs(level, '--level', like, '--like');
  needs(vary, '--vary', like, '--like');
  needs(lock, '--lock', vary, '--vary');
  needs(asVariants, '--as-variants', vary, '--vary');
  needs(add, '--add', output, '--output');
  if (asVariants && !(add && like !== undefined && output !== undefined && realPath(like) === realPath(output)))
    throw new InputError(
      msg('variants go into the pack of their level; name it with both --like and -o, and add --add'),
    );
  if (printRecipe) return;
  needs(true, 'generate', output, '--output');
  needs(true, 'generate', count, '--count');
  needs(true, 'generate', difficulty ?? vary, '--difficulty');
}

/** The pack that gets the levels. */
function destinationOf({ output = '', add, force, printRecipe }: GenerateFlags): Pack {
  requirePackName(output);
  if (add && existsSync(output)) return openPack(output);
  if (existsSync(output) && !force && !printRecipe)
    throw new InputError(msg('it already exists; add --add to add to it, or --force to replace it'), [output]);
  return createPack(parse(output).name);
}

/** The file's values, over those of the models, or else those that the pack remembers, or else the kind's. */
async function recipeOf(
  { recipe: path }: GenerateFlags,
  { kind, game, basis }: Subject,
  destination: Pack,
  executor: GenerationExecutor,
): Promise<RecipeValues> {
  const fields = generationOf(kind).fields(basis);
  const base =
    basis.models.length > 0
      ? await runStep(executor, { type: 'recipeLike', kind, basis })
      : nearestRecipe(fields, savedRecipeOf(game, destination)?.recipe ?? {});
  if (path === undefined) return base;
  const bytes = readBytes(path);
  return within(path, () => recipeFromJson(fields, parseJson(bytes), base));
}

function lockedBy({ lock = [] }: GenerateFlags, level: Level): SeriesRequest['locked'] {
  const outside = lock.find((area) => isEmpty(intersect(area, boundsOf(level))));
  if (outside) {
    const values = { place: `${outside.x},${outside.y}`, size: `${level.width}×${level.height}` };
    throw new InputError(msg('the cell {place} is outside this level of {size}', values), ['--lock']);
  }
  return mirroredLocks(level, lockedCells(level, regionOf(lock.map((area) => intersect(area, boundsOf(level))))));
}

/** Ctrl+C ends the search and keeps what it has found. */
function untilInterrupted(request: SeriesRequest, executor: GenerationExecutor): Promise<Series> {
  const signal = interruptionSignal();
  return withProgress(msg('Generating'), (onProgress) => generateSeries(request, executor, { signal, onProgress }));
}

/** A game that is new to the pack follows its script's file. */
function withScriptLink(pack: Pack, { game, script }: Subject): Pack['definitions'] {
  const definition = gamesIn(pack).findLast(({ data }) => data.outline.name === game);
  const isUnlinked = definition && linkOf(definition.uid, pack) === undefined;
  return isUnlinked && script !== undefined ? withLink(pack.definitions, definition.uid, script) : pack.definitions;
}
