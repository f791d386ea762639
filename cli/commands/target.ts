import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError, within } from '../../shared/errors.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import { contextOf, type PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import { ramp, sawTooth, usualTeeth, type Teeth } from '../../shared/planning/targets/curves.ts';
import { describeTarget, readTarget, scaleOf } from '../../shared/planning/targets/scale.ts';
import type { Range } from '../../shared/puzzles/targeting.ts';
import { packArgument } from '../arguments.ts';
import { inColumns, printJson, printLines } from '../output.ts';
import { dryRunLines, packSaver, saveOptions, type SaveFlags } from './change-pack.ts';
import { openPack } from './open-pack.ts';
import { levelsInScope, parsePair, scopeOptions, type ScopeFlags } from './scope.ts';

interface TargetFlags extends ScopeFlags, SaveFlags {
  set?: string;
  difficulty?: Range;
  sawTooth?: Teeth;
  clear?: boolean;
  json?: boolean;
}

export function addTargetCommand(program: Command): void {
  const command = program
    .command('target')
    .description(t("show levels' targets, or set them"))
    .addArgument(packArgument())
    .addOption(
      new Option('--set <target>', t("one target for all, in the kind's own terms, such as 70%")).conflicts([
        'difficulty',
        'clear',
      ]),
    )
    .addOption(
      new Option('--difficulty <from:to>', t('a ramp of difficulties, from 0 to 1'))
        .argParser(parseDifficulties)
        .conflicts('clear'),
    )
    .option(
      '--saw-tooth <levels[:drop]>',
      t('make the difficulty peak after every n levels, and drop after each peak'),
      parseTeeth,
    )
    .option('--clear', t('remove the targets'));
  for (const option of [...scopeOptions(), ...saveOptions()]) command.addOption(option);
  command.option('--json', t('print the targets as JSON')).action(run);
}

async function run(path: string, flags: TargetFlags): Promise<void> {
  if (flags.sawTooth && !flags.difficulty) throw new InputError(msg('--saw-tooth needs --difficulty'));
  const changes = flags.set !== undefined || flags.difficulty !== undefined || flags.clear === true;
  const save = packSaver(path, { ...flags, dryRun: flags.dryRun ?? !changes });
  const pack = openPack(path, flags.level);
  const context = contextOf(pack);
  const chosen = levelsInScope(pack, path, flags);
  const targets = targetsOf(chosen, context, flags);
  const changed = new Map(chosen.map((level, index) => [level, { ...level, target: targets[index] }]));
  await save({ ...pack, levels: pack.levels.map((level) => changed.get(level) ?? level) });

  const rows = [...changed.values()].map((level) => {
    const scale = scaleOf(level, context);
    const { id, target = null } = level;
    return { id, target, scale: scale.label, text: target === null ? null : describeTarget(target, scale) };
  });
  if (flags.json)
    return printJson({
      levels: rows.map((row) => ({ ...row, scale: translate(row.scale), text: row.text && translate(row.text) })),
    });
  const lines = inColumns(rows.map(({ id, scale, text }) => (text ? [id, scale, text] : [id, msg('No target')])));
  printLines([...lines, ...dryRunLines(flags)]);
}

function targetsOf(levels: readonly Level[], context: PackContext, flags: TargetFlags): (number | undefined)[] {
  const { set, difficulty, sawTooth: teeth, clear } = flags;
  if (difficulty) return teeth ? sawTooth(levels.length, ...difficulty, teeth) : ramp(levels.length, ...difficulty);
  return levels.map((level) => {
    if (set === undefined) return clear ? undefined : level.target;
    return within(msg('level "{id}"', { id: level.id }), () => readTarget(set, scaleOf(level, context)));
  });
}

function parseDifficulties(text: string): Range {
  const range = parsePair(text);
  if (range.every((difficulty) => difficulty >= 0 && difficulty <= 1)) return range;
  throw new InvalidArgumentError(t('It must be two difficulties from 0 to 1, such as 0.2:0.7.'));
}

function parseTeeth(text: string): Teeth {
  const [length, drop] = parsePair(text.includes(':') ? text : `${text}:${usualTeeth.drop}`);
  if (Number.isInteger(length) && length >= 2 && drop >= 0 && drop <= 1) return { length, drop };
  throw new InvalidArgumentError(t('It must be 2 levels or more, and a drop from 0 to 1, such as 5:0.2.'));
}
