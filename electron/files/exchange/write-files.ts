import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join, resolve, toNamespacedPath } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../../shared/errors.ts';
import type { ExportFile } from '../../../shared/puzzles/file-format.ts';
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
  let created: string | undefined;
  let scratch: string | undefined;
  try {
    created = mkdirSync(resolve(folder), { recursive: true });
    const blocked = files.find(({ name }) => entryAt(join(folder, name))?.isDirectory());
    if (blocked) throw new InputError(`a folder is in the way of ${blocked.name}`, [folder]);

    scratch = mkdtempSync(join(folder, '.tilewright-'));
    const moves: Move[] = [];
    for (const [index, file] of files.entries()) {
      const [target, made, replaced] = [
        join(folder, file.name),
        join(scratch, `new-${index}`),
        join(scratch, `old-${index}`),
      ];
      writeFileSync(made, await file.bytes());
      if (entryAt(target)) moves.push({ from: target, to: replaced, target });
      moves.push({ from: made, to: target, target });
      onProgress?.(index + 1, files.length);
      await setImmediate(undefined, { signal });
    }
    moveAllOrNone(moves);
  } catch (error) {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
    if (created) removeEmptyFolders(resolve(folder), created);
    throw diskError(folder, error);
  }
  rmSync(scratch, { recursive: true });
}

interface Move {
  from: string;
  to: string;
  /** The exported file that this move is for. */
  target: string;
}

function entryAt(path: string): Stats | undefined {
  return lstatSync(path, { throwIfNoEntry: false });
}

/** A move fails when another program has the file locked. */
function moveAllOrNone(moves: readonly Move[]): void {
  for (const [index, move] of moves.entries()) {
    try {
      renameSync(move.from, move.to);
    } catch (error) {
      for (const { from, to } of moves.slice(0, index).reverse()) renameSync(to, from);
      throw diskError(move.target, error);
    }
  }
}

/** From `folder` up to `outermost`. Another export that runs at the same time may have put its files in them. */
function removeEmptyFolders(folder: string, outermost: string): void {
  if (readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  if (toNamespacedPath(folder) !== toNamespacedPath(outermost)) removeEmptyFolders(dirname(folder), outermost);
}
