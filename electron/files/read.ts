import { readdirSync, readFileSync, statSync } from 'node:fs';
import { InputError, within } from '../../shared/errors.ts';
import { requireFileSize } from '../../shared/limits.ts';
import { msg } from '../../shared/messages.ts';
import { diskError } from './disk-error.ts';

/** Throws an InputError that names the file. One over the size limit is refused before it is read. */
export function readBytes(path: string, requireSize = requireFileSize): Uint8Array<ArrayBuffer> {
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      throw new InputError(stats.isDirectory() ? msg('it is a folder') : msg('it is not a file'), [path]);
    within(path, () => requireSize(stats.size));
    return readFileSync(path);
  } catch (error) {
    throw diskError(path, error);
  }
}

/** The names of what a folder holds, without its folders. */
export function listFiles(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [] : entry.name));
  } catch (error) {
    throw diskError(folder, error);
  }
}
