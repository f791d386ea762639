import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import type { Backup } from '../../ipc/packs.ts';
import { join } from '../../shared/paths.ts';
import { digestOf } from './digest.ts';
import { diskError } from './disk-error.ts';
import { readBytes } from './read.ts';
import { writeSafely } from './write.ts';

const KEPT = 10;
const namePattern = /^(\d+)\.tilepack$/;

/** The last saves of one pack. They are kept away from it, out of its repository, and named by their time. */
export class Backups {
  private readonly folder: string;

  constructor(root: string, packPath: string) {
    this.folder = join(root, digestOf(packPath).slice(0, 16));
  }

  /** Newest first. */
  async list(): Promise<Backup[]> {
    const names = await readdir(this.folder).catch(() => []);
    const times = names.flatMap((name) => namePattern.exec(name)?.slice(1) ?? []).map(Number);
    times.sort((a, b) => b - a);
    return Promise.all(times.map(async (time) => ({ time, bytes: (await stat(this.pathOf(time))).size })));
  }

  pathOf(time: number): string {
    return join(this.folder, `${time}.tilepack`);
  }

  /** Adds nothing if the newest backup is the same. */
  async keep(bytes: Uint8Array, savedAt: Date): Promise<void> {
    const earlier = await this.list();
    const newest = earlier.at(0);
    if (newest?.bytes === bytes.length && Buffer.compare(readBytes(this.pathOf(newest.time)), bytes) === 0) return;

    await mkdir(this.folder, { recursive: true }).catch((error: unknown) => {
      throw diskError(this.folder, error);
    });
    // The order must hold even if the clock goes back.
    await writeSafely(this.pathOf(Math.max(savedAt.getTime(), (newest?.time ?? 0) + 1)), bytes);
    for (const { time } of earlier.slice(KEPT - 1)) await rm(this.pathOf(time));
  }
}
