import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { gunzip, gzip } from 'node:zlib';
import { dirname, join } from '../../shared/paths.ts';
import type { Report } from '../../shared/puzzles/analysis.ts';
import { inputDigester, type ReportCache } from '../../shared/puzzles/report-cache.ts';
import { buildId } from './build-id.ts';
import { digestOf } from './digest.ts';
import { resources } from './resources.ts';

const MOST_BYTES = 256 * 1024 * 1024;
/** Each folder gets a share of the size limit, so a write needs to look at only a few of the files. */
const FOLDERS = 16;
/** What even the smallest file takes on a disk. */
const BLOCK_BYTES = 4096;

/**
 * Reports on disk, one to a file, for the app and the command line together. Processes need no lock: a file appears
 * whole, by a rename, and all of them would write the same report. Gzip's checksum detects damaged files.
 */
export class ReportStore implements ReportCache {
  readonly digestOf = inputDigester(crypto.subtle);
  private readonly root: string;
  private readonly folderBytes: number;
  private build?: string;
  /** By folder: what may still be written before it is trimmed. */
  private readonly allowances = new Map<string, number>();

  constructor(dataFolder: string, { mostBytes = MOST_BYTES, build }: { mostBytes?: number; build?: string } = {}) {
    this.root = join(dataFolder, 'analysis-cache');
    this.folderBytes = mostBytes / FOLDERS;
    this.build = build;
  }

  async find(key: string): Promise<Report | null> {
    const path = this.pathOf(key);
    try {
      const report = deserialize(await promisify(gunzip)(await readFile(path))) as Report;
      // Trimming uses this time. A read-only cache can still be read.
      await utimes(path, new Date(), new Date()).catch(() => undefined);
      return report;
    } catch {
      return null;
    }
  }

  async findFirst(keys: readonly string[]): Promise<{ index: number; report: Report } | null> {
    for (const [index, key] of keys.entries()) {
      const report = await this.find(key);
      if (report) return { index, report };
    }
    return null;
  }

  async keep(key: string, report: Report): Promise<void> {
    const path = this.pathOf(key);
    const folder = dirname(path);
    try {
      const bytes = await promisify(gzip)(serialize(report));
      if (bytes.length > this.folderBytes / 2) return;
      await mkdir(folder, { recursive: true });
      const partial = `${path}.${randomUUID()}`;
      await writeFile(partial, bytes);
      await rename(partial, path);
      const allowance = (this.allowances.get(folder) ?? 0) - onDisk(bytes.length);
      const spare = this.folderBytes / 8;
      this.allowances.set(folder, allowance < 0 ? spare : allowance);
      if (allowance < 0) await trim(folder, this.folderBytes - spare);
    } catch {
      // On a full or read-only disk, analysis must still work.
    }
  }

  private pathOf(key: string): string {
    const name = digestOf(`${(this.build ??= buildId(resources.root))} ${key}`);
    return join(this.root, name[0], name);
  }
}

function onDisk(bytes: number): number {
  return Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
}

/**
 * Deletes the least recently used files. That also removes the reports of older builds, and files that a crash left
 * half written.
 */
async function trim(folder: string, mostBytes: number): Promise<void> {
  const found = await Promise.all(
    (await readdir(folder)).map(async (name) => {
      // Another process may be trimming too.
      const stats = await stat(join(folder, name)).catch(() => undefined);
      return { name, bytes: onDisk(stats?.size ?? 0), used: stats?.mtimeMs ?? Infinity };
    }),
  );
  let total = 0;
  for (const { name, bytes } of found.sort((a, b) => b.used - a.used))
    if ((total += bytes) > mostBytes) await rm(join(folder, name), { force: true });
}
