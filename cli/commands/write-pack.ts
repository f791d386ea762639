import { existsSync, mkdirSync } from 'node:fs';
import { diskError } from '../../electron/files/disk-error.ts';
import { packFolder } from '../../electron/files/locations.ts';
import { writeSafely } from '../../electron/files/write.ts';
import { InputError } from '../../shared/errors.ts';
import { findImporter } from '../../shared/formats/registry.ts';
import { msg } from '../../shared/messages.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { writePack } from '../../shared/puzzles/pack-file.ts';

/** Any other name is probably a mistake, as in `-o *.csv`, and the pack could not be opened under it. */
export function requirePackName(path: string): void {
  if (findImporter(path)) throw new InputError(msg("a pack's name should end in .tilepack"), [path]);
}

/** Makes its folder too. */
export async function writePackFile(path: string, pack: Pack): Promise<void> {
  const folder = packFolder(path);
  const bytes = writePack(pack, { folder });
  try {
    // Windows refuses to make a drive's root, even where it exists.
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw diskError(path, error);
  }
  await writeSafely(path, bytes);
}
