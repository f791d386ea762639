import { existsSync, statSync } from 'node:fs';
import PQueue from 'p-queue';
import type { DiskState } from '../../ipc/packs.ts';
import { within } from '../../shared/errors.ts';
import type { MergedPack } from '../../shared/pack/merge/model.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { dirname } from '../../shared/paths.ts';
import { openPack } from '../../shared/puzzles/pack-file.ts';
import { Backups } from './backups.ts';
import { digestOf } from './digest.ts';
import { realPath } from './locations.ts';
import { readBytes } from './read.ts';
import type { ThreadPool } from './threads/pool.ts';
import { writeSafely } from './write.ts';

/** A smaller file is parsed sooner than a thread starts. */
const LARGE_BYTES = 2_000_000;

/** A pack's file. It remembers what it last read or wrote, so it can detect changes by other programs. */
export class PackFile {
  /** Where the file really is, if it was reached through a link. Its images are found from there. */
  readonly path: string;
  readonly backups: Backups;
  private readonly queue = new PQueue({ concurrency: 1 });

  constructor(
    path: string,
    backupRoot: string,
    public digest: string | null = null,
  ) {
    this.path = realPath(path);
    this.backups = new Backups(backupRoot, this.path);
  }

  /** With `threads`, a large file is parsed on one of them. */
  read(threads?: Pick<ThreadPool, 'run'>): Promise<MergedPack> {
    return this.queue.add(async () => {
      const bytes = readBytes(this.path);
      const input = { source: this.path, bytes, folder: dirname(this.path) };
      const parsed = threads && bytes.length > LARGE_BYTES ? await threads.run('decodePack', input) : decodePack(input);
      this.digest = digestOf(bytes);
      return parsed;
    });
  }

  readBackup(time: number): Pack {
    const path = this.backups.pathOf(time);
    return decodePack({ source: path, bytes: readBytes(path), folder: dirname(this.path) }).pack;
  }

  compareWithDisk(): Promise<DiskState> {
    return this.queue.add(() => {
      if (!existsSync(this.path)) return 'deleted';
      return digestOf(readBytes(this.path)) === this.digest ? 'same' : 'changed';
    });
  }

  /** Unless told to overwrite, it leaves alone a file that another program has changed. */
  save(bytes: Uint8Array, { overwrite = false } = {}): Promise<'saved' | 'changed-on-disk'> {
    return this.queue.add(async () => {
      if (existsSync(this.path)) {
        const old = readBytes(this.path);
        const isSame = digestOf(old) === this.digest;
        if (!isSame && !overwrite) return 'changed-on-disk';
        // Another program's change may exist nowhere else, so it is never replaced without a backup.
        const isForeign = !isSame && this.digest !== null;
        const { mtime } = statSync(this.path);
        await (isForeign ? this.backups.keep(old, mtime) : this.backUp(old, mtime));
      }
      await writeSafely(this.path, bytes);
      this.digest = digestOf(bytes);
      await this.backUp(bytes, new Date());
      return 'saved';
    });
  }

  /** A failed backup of the designer's own save must not stand in the way of the next. */
  private backUp(bytes: Uint8Array, savedAt: Date): Promise<void> {
    return this.backups.keep(bytes, savedAt).catch((error: unknown) => console.error(error));
  }
}

/** `source` names the file in errors, and `folder` is where its relative paths start. */
export function decodePack({
  source,
  bytes,
  folder,
}: {
  source: string;
  bytes: Uint8Array;
  folder: string;
}): MergedPack {
  return within(source, () => openPack(bytes, { folder }));
}
