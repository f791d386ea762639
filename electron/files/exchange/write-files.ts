import { lstatSync, mkdirSync, mkdtempSync, readdirSync, rmdirSync, rmSync, writeFileSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve, toNamespacedPath } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import fs from 'stubborn-fs';
import { describeError, InputError } from '../../../shared/errors.ts';
import { msg } from '../../../shared/messages.ts';
import type { ExportFile, FileProgress } from '../../../shared/puzzles/file-format.ts';
import { diskError } from '../disk-error.ts';

/** Long enough for a virus scanner to let go of a new file. */
const RETRY_MILLISECONDS = 2000;

export interface WriteControl {
  /** Called after each file is made, and with fractions while a slow one is. */
  onProgress?: (done: number, total: number) => void;
  /** Aborting stops the export between two steps, and leaves the folder as it was. */
  signal?: AbortSignal;
  /** Called once all files are made, before any is put in place. Throwing leaves the folder as it was. */
  beforeMoving?: () => Promise<void>;
}

/**
 * Writes all of the files or none: they are made in a scratch folder, and moved into place once the last is whole.
 * Moving also replaces a link instead of following it out of the folder.
 */
export async function writeAllOrNone(
  folder: string,
  files: readonly ExportFile[],
  { onProgress, signal, beforeMoving }: WriteControl,
): Promise<void> {
  let created: string | undefined;
  let scratch: string | undefined;
  try {
    // Windows refuses to make a drive's root, even where it exists.
    if (!entryAt(folder)?.isDirectory()) created = mkdirSync(resolve(folder), { recursive: true });
    const blocked = files.find(({ name }) => entryAt(join(folder, name))?.isDirectory());
    if (blocked) throw new InputError(msg('a folder is in the way of {name}', { name: blocked.name }), [folder]);

    scratch = mkdtempSync(join(folder, '.tilewright-'));
    const [made, replaced] = [join(scratch, 'new'), join(scratch, 'replaced')];
    for (const each of [made, replaced]) mkdirSync(each);
    for (const [index, file] of files.entries()) {
      const progress: FileProgress = (share) => {
        onProgress?.(index + share, files.length);
        return setImmediate(undefined, { signal });
      };
      writeFileSync(join(made, file.name), await file.bytes(progress));
      await progress(1);
    }
    await beforeMoving?.();
    signal?.throwIfAborted();
    const moves = files.flatMap(({ name }): Move[] => {
      const target = join(folder, name);
      const arrival = { from: join(made, name), to: target, target };
      return entryAt(target) ? [{ from: target, to: join(replaced, name), target }, arrival] : [arrival];
    });
    await moveAllOrNone(moves, replaced);
  } catch (error) {
    if (error instanceof RollbackError) throw error;
    if (scratch) removeScratch(scratch);
    if (created) removeEmptyFolders(resolve(folder), created);
    throw diskError(folder, error);
  }
  removeScratch(scratch);
}

/** The scratch folder may now hold the only copy of a file, so it must stay. */
class RollbackError extends InputError {}

function removeScratch(scratch: string): void {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 6 });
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

/** Tries again for a while, as a move fails while another program has the file open. */
function rename(from: string, to: string): Promise<void> {
  return fs.retry.rename({ timeout: RETRY_MILLISECONDS })(from, to);
}

async function moveAllOrNone(moves: readonly Move[], replaced: string): Promise<void> {
  for (const [index, move] of moves.entries()) {
    try {
      await rename(move.from, move.to);
    } catch (error) {
      const cause = diskError(move.target, error);
      const stuck = await moveBack(moves.slice(0, index));
      if (stuck.length === 0) throw cause;
      throw new RollbackError(
        msg(
          '{cause}. The export could not be undone for {names}. Any earlier files that are missing are in {replaced}',
          { cause: describeError(cause), names: stuck, replaced },
        ),
      );
    }
  }
}

/** Undoes as many moves as it can. Returns the names of the files that are not as they were. */
async function moveBack(moves: readonly Move[]): Promise<string[]> {
  const stuck = new Set<string>();
  for (const { from, to, target } of moves.toReversed()) {
    await rename(to, from).then(
      () => stuck.delete(basename(target)),
      () => stuck.add(basename(target)),
    );
  }
  return [...stuck];
}

/** From `folder` up to `outermost`. Another export that runs at the same time may have put its files in them. */
function removeEmptyFolders(folder: string, outermost: string): void {
  if (readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  if (toNamespacedPath(folder) !== toNamespacedPath(outermost)) removeEmptyFolders(dirname(folder), outermost);
}
