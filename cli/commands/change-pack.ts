import { Option } from 'commander';
import { existsSync } from 'node:fs';
import { digestOf } from '../../electron/files/digest.ts';
import { packFolder, realPath } from '../../electron/files/locations.ts';
import { readBytes } from '../../electron/files/read.ts';
import { writeSafely } from '../../electron/files/write.ts';
import { InputError, within } from '../../shared/errors.ts';
import { findImporter } from '../../shared/formats/registry.ts';
import { msg, t, type Localizable } from '../../shared/messages.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { writePack } from '../../shared/puzzles/pack-file.ts';
import { parsePath } from '../arguments.ts';

export interface SaveFlags {
  output?: string;
  force?: boolean;
  dryRun?: boolean;
}

export function saveOptions(): Option[] {
  return [
    new Option('-o, --output <pack>', t('write the changed pack here, and leave the first as it is')).argParser(
      parsePath,
    ),
    new Option('--force', t('replace that pack if it exists')),
    new Option('--dry-run', t('show what would change, and write nothing')),
  ];
}

/** The last line of a report that would otherwise read as if the pack had been changed. */
export function dryRunLines({ dryRun }: SaveFlags): Localizable[] {
  return dryRun ? [msg('This was a dry run; nothing was written.')] : [];
}

/**
 * For a command that changes a pack. Call it before reading the pack: it refuses at once what could not be saved, and
 * returns the function that saves. That function refuses to overwrite what another program has saved meanwhile.
 */
export function packSaver(path: string, { output = path, force, dryRun }: SaveFlags): (pack: Pack) => Promise<void> {
  if (dryRun) return () => Promise.resolve();
  const isInPlace = realPath(output) === realPath(path);
  if (findImporter(output))
    throw new InputError(msg('only a .tilepack can keep the changes; name one with -o'), [output]);
  if (!isInPlace && !force && existsSync(output))
    throw new InputError(msg('the file exists already; add --force to replace it'), [output]);
  const digest = isInPlace && digestOf(readBytes(path));
  return async (pack) => {
    if (digest && digestOf(readBytes(path)) !== digest)
      throw new InputError(msg('another program has changed the file meanwhile, so it was not overwritten'), [path]);
    await writeSafely(
      output,
      within(output, () => writePack(pack, { folder: packFolder(output) })),
    );
  };
}
