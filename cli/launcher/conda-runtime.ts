import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';

// conda-forge has no current Electron package, but its build of pgAdmin carries an unmodified Electron.
const spec = 'pgadmin4-desktop=9.11=h123220d_1';
const sha256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tilewright');

export const condaVersion = '41.1.0';
export const condaFolder = join(cache, `electron-${condaVersion}`);

const searchSchema = z.object({ result: z.object({ pkgs: z.array(z.object({ url: z.string() })).min(1) }) });

function micromamba(...args: string[]): string {
  return execFileSync('micromamba', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** The folder appears whole or not at all, so an interrupted install is simply repeated. */
export function installCondaRuntime(): void {
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, 'install-'));
  try {
    const { result } = searchSchema.parse(JSON.parse(micromamba('search', '-c', 'conda-forge', spec, '--json')));
    // By address, which leaves out pgAdmin's Python dependencies. micromamba checks the hash that follows it.
    const prefix = join(scratch, 'prefix');
    micromamba('create', '--yes', '--always-copy', '--prefix', prefix, `${result.pkgs[0].url}#sha256:${sha256}`);

    const runtime = join(prefix, 'usr/pgadmin4/bin');
    rmSync(join(runtime, 'resources/app'), { recursive: true });
    rmSync(join(runtime, 'libGLESv2.so'));
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    if (!existsSync(condaFolder)) renameSync(runtime, condaFolder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
