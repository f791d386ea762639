import type { Command } from 'commander';
import { randomInt } from 'node:crypto';
import { t, translate } from '../../shared/messages.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import {
  groupEdits,
  placeholders,
  renameEdits,
  reseedEdits,
  usualIdPattern,
} from '../../shared/planning/table/batch.ts';
import { planEdits, type CellEdit } from '../../shared/planning/table/cell-edits.ts';
import { runSteps } from '../../shared/steps.ts';
import { packArgument, wholeNumber } from '../arguments.ts';
import { applyCellEdits } from './cell-edits.ts';
import { packSaver, saveOptions, type SaveFlags } from './change-pack.ts';
import { openPack } from './open-pack.ts';
import { chosenLevels, scopeOptions, type ScopeFlags } from './scope.ts';

interface BatchFlags extends ScopeFlags, SaveFlags {
  start?: number;
  size?: number;
  seed?: number;
}

export function addBatchCommands(program: Command): void {
  const batch = (name: string, description: string): Command => {
    const command = program.command(name).description(description).addArgument(packArgument());
    for (const option of [...scopeOptions(), ...saveOptions()]) command.addOption(option);
    return command;
  };
  const numbering = (name: string, description: string): Command =>
    batch(name, description).option('--start <n>', t('the first number; 1 by default'), wholeNumber(0, 999_999_999));

  numbering('group', t('put levels in a group, such as an episode'))
    .argument('<name>', t('the group’s name; an empty one takes the levels out of their groups'))
    .option(
      '--size <n>',
      t('make groups of this many levels, numbered by {mark} in the name', { mark: '{n}' }),
      wholeNumber(1, 10_000),
    )
    .action((path: string, name: string, { size, start = 1, ...flags }: BatchFlags) =>
      run(path, flags, (pack, levels) => groupEdits(pack, levels, { name, size, start })),
    );
  numbering('rename', t('name levels by a pattern'))
    .argument('<pattern>', t('such as {pattern}', { pattern: '"{group} {gn}"' }))
    .addHelpText('after', describePlaceholders)
    .action((path: string, pattern: string, { start = 1, ...flags }: BatchFlags) =>
      run(path, flags, (pack, levels) => renameEdits(pack, levels, { field: 'name', pattern, start })),
    );
  numbering('renumber', t('give levels ids in their order'))
    .argument('[pattern]', t('such as {pattern}', { pattern: 'level-{n:3}' }))
    .addHelpText('after', describePlaceholders)
    .action((path: string, pattern: string | undefined, { start = 1, ...flags }: BatchFlags) =>
      run(path, flags, (pack, levels) =>
        renameEdits(pack, levels, { field: 'id', pattern: pattern ?? usualIdPattern(levels), start }),
      ),
    );
  batch('reseed', t('give levels new seeds'))
    .option('--seed <n>', t('makes the same new seeds every time'), wholeNumber(0, 2 ** 32 - 1))
    .action((path: string, { seed = randomInt(2 ** 32), ...flags }: BatchFlags) =>
      run(path, flags, (pack, levels) => reseedEdits(pack, levels, seed)),
    );
}

async function run(
  path: string,
  flags: BatchFlags,
  editsFor: (pack: Pack, levels: readonly Level[]) => CellEdit[],
): Promise<void> {
  const save = packSaver(path, flags);
  const pack = openPack(path, flags.level);
  const plan = runSteps(planEdits(pack, editsFor(pack, chosenLevels(pack, path, flags))));
  await applyCellEdits(pack, plan, { save, dryRun: flags.dryRun, file: path });
  // The copy that was asked for is made even if it is the same.
  if (plan.changes.length === 0 && flags.output) await save(pack);
}

function describePlaceholders(): string {
  const lines = placeholders.map(([mark, meaning]) => `  ${mark.padEnd(9)}${translate(meaning)}`);
  return ['', t('In a pattern:'), ...lines].join('\n');
}
