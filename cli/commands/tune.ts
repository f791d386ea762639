import { InvalidArgumentError, type Command } from 'commander';
import pMap from 'p-map';
import { ThreadPool } from '../../electron/files/threads/pool.ts';
import { InputError } from '../../shared/errors.ts';
import { msg, t, translate, type Localizable } from '../../shared/messages.ts';
import { contextOf, type PackContext } from '../../shared/pack/context.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { hasOlderResults } from '../../shared/planning/players/imported.ts';
import { lacksFeatures } from '../../shared/planning/players/refit.ts';
import { spellOutTarget, scaleOf } from '../../shared/planning/targets/scale.ts';
import { knobsOf, type Allowed, type Tuning } from '../../shared/planning/targets/tune.ts';
import {
  describeFinishing,
  describeMeasures,
  describeOutcome,
  describeTotals,
} from '../../shared/planning/targets/wording.ts';
import { contextIn } from '../../shared/puzzles/linked-levels.ts';
import type { Range } from '../../shared/puzzles/targeting.ts';
import { packArgument, wholeNumber } from '../arguments.ts';
import { interruptionSignal } from '../interruption.ts';
import { EXIT_FINDINGS, inColumns, printJson, printLines, printWarnings } from '../output.ts';
import { withProgress } from '../progress.ts';
import { dryRunLines, packSaver, saveOptions, type SaveFlags } from './change-pack.ts';
import { openPack } from './open-pack.ts';
import { levelsInScope, parsePair, scopeOptions, type ScopeFlags } from './scope.ts';

/** By name. Null is the knob's usual range. */
type KnobRanges = ReadonlyMap<string, Range | null>;

interface TuneFlags extends ScopeFlags, SaveFlags {
  knob?: KnobRanges;
  seed?: number;
  workers?: number;
  json?: boolean;
}

type AimedLevel = Level & { target: number };

export function addTuneCommand(program: Command): void {
  const command = program
    .command('tune')
    .description(t('bring levels to their targets'))
    .addArgument(packArgument())
    .option(
      '--knob <name[=least:most]>',
      t('allow only this change, such as moves=15:35; repeat it for more'),
      addKnob,
    );
  for (const option of [...scopeOptions(), ...saveOptions()]) command.addOption(option);
  command
    .option('--seed <n>', t("instead of each level's own seed"), wholeNumber(0, 2 ** 32 - 1))
    .option('--workers <n>', t('how many threads to use; one per core by default'), wholeNumber(1, 256))
    .option('--json', t('print the results as JSON'))
    .action(run);
}

async function run(path: string, flags: TuneFlags): Promise<void> {
  const save = packSaver(path, flags);
  const pack = openPack(path, flags.level);
  const context = contextOf(pack);
  const inScope = levelsInScope(pack, path, flags);
  const levels = inScope.filter((level): level is AimedLevel => level.target !== undefined);
  if (levels.length === 0)
    throw new InputError(msg('none of the levels has a target; set them with `tilewright target`'), [path]);
  if (flags.knob) requireKnobs(flags.knob, levels, context);
  printWarnings(warningsBefore(pack, levels, inScope.length));

  const tunings = await tuneUntilInterrupted(pack, levels, flags);
  const done = levels.flatMap((level) => {
    const tuning = tunings.get(level);
    return tuning ? [{ level, tuning }] : [];
  });
  if (flags.output !== undefined || done.some(({ tuning }) => tuning.tuned))
    await save({ ...pack, levels: pack.levels.map((level) => tunings.get(level)?.tuned ?? level) });

  const reached = done.filter(({ tuning }) => !tuning.shortfall).length;
  if (reached < levels.length) process.exitCode = EXIT_FINDINGS;
  if (done.length < levels.length) {
    const n = levels.length - done.length;
    printWarnings([
      msg('Tuning stopped early, so {n, plural, one {# more level was} other {# more levels were}} left alone.', { n }),
    ]);
  }
  if (flags.json) return printJson({ levels: done.map(({ level, tuning }) => jsonOf(level, tuning)) });
  const headings = [msg('Level'), msg('Target'), msg('Before'), msg('After'), msg('Changes')];
  const rows = done.map(({ level, tuning }) => rowOf(level, tuning, context));
  const notes = describeFinishing(done.flatMap(({ tuning }) => tuning.tuned ?? []));
  printLines([
    ...inColumns([headings, ...rows]),
    ...notes,
    describeTotals(reached, levels.length),
    ...dryRunLines(flags),
  ]);
}

/** Ctrl+C keeps the levels that are done. */
async function tuneUntilInterrupted(
  pack: Pack,
  levels: readonly AimedLevel[],
  { knob, seed, workers }: TuneFlags,
): Promise<Map<Level, Tuning>> {
  const tunings = new Map<Level, Tuning>();
  const pool = new ThreadPool(workers);
  const signal = interruptionSignal();
  try {
    await withProgress(msg('Tuning'), (onProgress) => {
      const tune = async (level: AimedLevel): Promise<void> => {
        const context = contextIn(pack, level);
        const allowed = knob && allowedIn(level, context, knob);
        const request = { level, context, target: level.target, allowed, seed, keepsGoodLevel: true };
        tunings.set(level, await pool.run('tune', request, { signal }));
        onProgress(tunings.size, levels.length);
      };
      return pMap(levels, tune, { concurrency: pool.size });
    });
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await pool.close();
  }
  return tunings;
}

function addKnob(text: string, earlier: KnobRanges = new Map()): KnobRanges {
  const [, name = text, numbers] = /^(.*)=(.*)$/.exec(text) ?? [];
  const range = name === text ? null : parsePair(numbers);
  if (range && range[0] > range[1]) throw new InvalidArgumentError(t('The least must come first, as in moves=15:35.'));
  return new Map(earlier).set(name, range);
}

function allowedIn(level: Level, context: PackContext, ranges: KnobRanges): Allowed {
  const knobs = knobsOf(level, context).filter(({ name }) => ranges.has(name));
  return Object.fromEntries(knobs.map(({ name, usual }) => [name, ranges.get(name) ?? usual]));
}

/** A knob that only some of the levels have is fine, but one that none has is a mistake. */
function requireKnobs(ranges: KnobRanges, levels: readonly Level[], context: PackContext): void {
  const knobs = levels.flatMap((level) => knobsOf(level, context));
  const names = [...new Set(knobs.map(({ name }) => name))];
  for (const [name, range] of ranges) {
    const knob = knobs.find((each) => each.name === name);
    if (!knob) {
      throw new InputError(
        names.length > 0
          ? msg('none of the levels has a knob "{name}"; they have {names}', { name, names })
          : msg('these levels have nothing that tuning can change'),
      );
    }
    const [least, most] = knob.limits;
    if (range && (range[0] < least || range[1] > most))
      throw new InputError(msg('the knob "{name}" goes from {least} to {most}', { name, least, most }));
  }
}

function warningsBefore(pack: Pack, levels: readonly Level[], inScope: number): Localizable[] {
  const unfitted = levels.filter(
    (level) => lacksFeatures(level, contextOf(pack)) && !hasOlderResults(level, pack),
  ).length;
  return [
    levels.length < inScope &&
      msg('{n, plural, one {# level has no target, and is} other {# levels have no target, and are}} left alone.', {
        n: inScope - levels.length,
      }),
    unfitted > 0 &&
      msg(
        "{n, plural, one {# level has} other {# levels have}} players' results that are not in the fit; `tilewright players fit` can take them in only before tuning",
        { n: unfitted },
      ),
  ].filter((warning) => warning !== false);
}

function rowOf(level: AimedLevel, tuning: Tuning, context: PackContext): Localizable[] {
  const scale = scaleOf(level, context);
  return [level.id, spellOutTarget(level.target, scale), ...describeMeasures(tuning, scale), describeOutcome(tuning)];
}

function jsonOf({ id, target }: AimedLevel, { before, after, changes, shortfall }: Tuning): object {
  return {
    id,
    target,
    before,
    after,
    reached: shortfall === null,
    changes: changes.map(({ knob, from, to }) => ({ knob, from: translate(from), to: translate(to) })),
    reason: shortfall && { code: shortfall.code, message: translate(shortfall.message) },
  };
}
