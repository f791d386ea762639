import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tilewright');

/** An install works here, and then renames its result into the cache. So an interrupted one is simply repeated. */
export function inScratchFolder(work: (scratch: string) => void): void {
  mkdirSync(cacheFolder, { recursive: true });
  const scratch = mkdtempSync(join(cacheFolder, 'install-'));
  try {
    work(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export function downloadsIn(scratch: string): string {
  return join(scratch, 'downloads');
}

export function micromamba(scratch: string, ...args: string[]): string {
  const env = { ...process.env, CONDA_PKGS_DIRS: downloadsIn(scratch) };
  return execFileSync('micromamba', args, { env, encoding: 'utf8', stdio: 'pipe' });
}
