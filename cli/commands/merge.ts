import type { Command } from 'commander';
import { readBytes } from '../../electron/files/read.ts';
import { writeSafely } from '../../electron/files/write.ts';
import { InputError, within } from '../../shared/errors.ts';
import { msg, t } from '../../shared/messages.ts';
import { mergeFiles } from '../../shared/pack/merge/marks/files.ts';
import type { MergedPack } from '../../shared/pack/merge/model.ts';
import { openPack, writePack } from '../../shared/puzzles/pack-file.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { EXIT_FINDINGS, printLines } from '../output.ts';

export function addMergeCommand(program: Command): void {
  program
    .command('merge')
    .description(t("repair a pack that git left with conflict marks or repeated ids, or act as git's merge driver"))
    .usage('<pack>\n       tilewright merge <base> <ours> <theirs>')
    .argument('<files...>', t('one pack, to repair in place; or three versions, where the result replaces the second'))
    .action(run);
}

/** No pack is read with its folder, so image paths stay as they are. Git's copies do not lie where the pack does. */
async function run(files: readonly string[]): Promise<void> {
  if (files.length === 1) return repairInPlace(files[0]);
  if (files.length !== 3) {
    throw new InputError(msg('merge takes one pack, or three versions of one: the base, ours and theirs'));
  }
  const [base, ours, theirs] = files.map((name) => ({ name, bytes: readBytes(name) }));
  await finish(ours.name, mergeFiles({ base, ours, theirs }, kinds));
}

async function repairInPlace(path: string): Promise<void> {
  const bytes = readBytes(path);
  const merged = within(path, () => openPack(bytes));
  if (merged.notes.length > 0) return finish(path, merged);
  printLines([t('{path} has no conflict marks and no repeated ids, so it was left as it is', { path })]);
  if (merged.clashes.length === 0) return;
  printLines(merged.clashes.map(({ note }) => note));
  process.exitCode = EXIT_FINDINGS;
}

async function finish(path: string, { pack, notes, clashes }: MergedPack): Promise<void> {
  await writeSafely(
    path,
    within(path, () => writePack(pack)),
  );
  const values = { name: pack.name, levels: pack.levels.length, clashes: clashes.length };
  const summary = t(
    'Merged “{name}”: {levels, plural, one {# level} other {# levels}}, {clashes, plural, =0 {nothing left to choose} one {# clash left to settle} other {# clashes left to settle}}',
    values,
  );
  printLines([...notes, summary]);
  if (clashes.length > 0) process.exitCode = EXIT_FINDINGS;
}
