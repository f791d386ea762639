import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import PQueue from 'p-queue';
import { z } from 'zod';
import type { Recovery } from '../../ipc/recovery.ts';
import { within } from '../../shared/errors.ts';
import { t } from '../../shared/messages.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { join } from '../../shared/paths.ts';
import { readPack } from '../../shared/puzzles/pack-file.ts';
import { readBytes } from './read.ts';
import { readRecord, writeRecord } from './records.ts';
import { writeSafely } from './write.ts';

const originSchema = z.object({
  name: z.string(),
  /** The user's file as it was when the work was kept; null for an untitled pack. */
  file: z.object({ path: z.string(), digest: z.string().nullable() }).nullable(),
});

export type Origin = z.infer<typeof originSchema>;

/** Unsaved work, in a folder of its own: for each id, an ordinary pack and a note of where it came from. */
export class RecoveryStore {
  private readonly queue = new PQueue({ concurrency: 1 });

  constructor(private readonly root: string) {}

  keep(id: string, bytes: Uint8Array, origin: Origin): Promise<void> {
    return this.queue.add(async () => {
      await mkdir(join(this.root, id), { recursive: true });
      await writeRecord(this.originPath(id), origin);
      await writeSafely(this.packPath(id), bytes);
    });
  }

  discard(id: string): Promise<void> {
    return this.queue.add(() => rm(join(this.root, id), { recursive: true, force: true }));
  }

  /** Newest first. */
  list(): Promise<Recovery[]> {
    return this.queue.add(async () => {
      const found: Recovery[] = [];
      for (const id of await readdir(this.root).catch(() => [])) {
        const stats = await stat(this.packPath(id)).catch(() => null);
        if (!stats) continue;
        const { name, file } = await this.originOf(id);
        found.push({ id, name, path: file?.path ?? null, time: stats.mtimeMs });
      }
      return found.sort((a, b) => b.time - a.time);
    });
  }

  read(id: string): Promise<{ pack: Pack; origin: Origin }> {
    return this.queue.add(async () => {
      const path = this.packPath(id);
      const bytes = readBytes(path);
      return { pack: within(path, () => readPack(bytes)), origin: await this.originOf(id) };
    });
  }

  private async originOf(id: string): Promise<Origin> {
    return (await readRecord(this.originPath(id), originSchema)) ?? { name: t('Untitled'), file: null };
  }

  private packPath(id: string): string {
    return join(this.root, id, 'unsaved.tilepack');
  }

  private originPath(id: string): string {
    return join(this.root, id, 'origin.json');
  }
}
