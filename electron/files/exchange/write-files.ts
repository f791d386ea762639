import { lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../../shared/errors.ts';
import type { ExportFile } from '../../../shared/formats/contract.ts';
import { diskError } from '../disk-error.ts';

export interface WriteControl {
  /** Called after each file is made. */
  onProgress?: (done: number, total: number) => void;
  /** Aborting stops the export between two files, and leaves the folder as it was. */
  signal?: AbortSignal;
}

/**
 * Writes all of the files or none: they are made in a scratch folder, and moved into place once the last is whole.
 * Moving also replaces a link instead of following it out of the folder.
 */
export async function writeAllOrNone(
  folder: string,
  files: readonly ExportFile[],
  { onProgress, signal }: WriteControl,
): Promise<void> {
  const leftovers: string[] = [];
  try {
    const created = mkdirSync(folder, { recursive: true });
    if (created) leftovers.push(created);
    const blocked = files.find(({ name }) => lstatSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory());
    if (blocked) throw new InputError(`a folder is in the way of ${blocked.name}`, [folder]);

    const scratch = mkdtempSync(join(folder, '.tilewright-'));
    leftovers.push(scratch);
    for (const [index, file] of files.entries()) {
      writeFileSync(join(scratch, file.name), await file.bytes());
      onProgress?.(index + 1, files.length);
      await setImmediate(undefined, { signal });
    }
    for (const { name } of files) renameSync(join(scratch, name), join(folder, name));
    rmSync(scratch, { recursive: true });
  } catch (error) {
    for (const path of leftovers) rmSync(path, { recursive: true, force: true });
    throw diskError(folder, error);
  }
}
