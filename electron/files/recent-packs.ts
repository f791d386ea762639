import { existsSync } from 'node:fs';
import PQueue from 'p-queue';
import { z } from 'zod';
import type { RecentPack } from '../../ipc/packs.ts';
import { readRecord, writeRecord } from './records.ts';

const KEPT = 12;
const listSchema = z.array(z.object({ path: z.string(), time: z.number() }));

type Entry = z.infer<typeof listSchema>[number];

/** The packs that were last opened or saved, newest first. */
export class RecentPacks {
  private readonly queue = new PQueue({ concurrency: 1 });

  constructor(private readonly file: string) {}

  async list(): Promise<RecentPack[]> {
    const entries = await this.queue.add(() => this.read());
    return entries.map((entry) => ({ ...entry, missing: !existsSync(entry.path) }));
  }

  add(path: string): Promise<void> {
    return this.replace(path, [{ path, time: Date.now() }]);
  }

  remove(path: string): Promise<void> {
    return this.replace(path, []);
  }

  private replace(path: string, newest: Entry[]): Promise<void> {
    return this.queue.add(async () => {
      const others = (await this.read()).filter((entry) => entry.path !== path);
      await writeRecord(this.file, [...newest, ...others].slice(0, KEPT));
    });
  }

  private async read(): Promise<Entry[]> {
    return (await readRecord(this.file, listSchema)) ?? [];
  }
}
