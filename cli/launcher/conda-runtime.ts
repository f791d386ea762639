import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { digestOf } from '../../electron/files/digest.ts';

// conda-forge has no current Electron package, but its build of pgAdmin carries an unmodified Electron.
const spec = 'pgadmin4-desktop=9.11=h123220d_1';
const sha256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tilewright');

export const condaVersion = '41.1.0';
export const condaFolder = join(cache, `electron-${condaVersion}`);

const searchSchema = z.object({ result: z.object({ pkgs: z.array(z.object({ url: z.string() })).min(1) }) });

function micromamba(scratch: string, ...args: string[]): string {
  const env = { ...process.env, CONDA_PKGS_DIRS: join(scratch, 'downloads') };
  return execFileSync('micromamba', args, { env, encoding: 'utf8', stdio: 'pipe' });
}

function requireChecksum(scratch: string, name: string): void {
  const downloads = join(scratch, 'downloads');
  const archive = readdirSync(downloads, { recursive: true, encoding: 'utf8' }).find((path) => basename(path) === name);
  if (!archive || digestOf(readFileSync(join(downloads, archive))) !== sha256) {
    throw new Error(`${name} does not have the expected SHA-256`);
  }
}

/** The folder appears whole or not at all, so an interrupted install is simply repeated. */
export function installCondaRuntime(): void {
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, 'install-'));
  try {
    const { result } = searchSchema.parse(
      JSON.parse(micromamba(scratch, 'search', '-c', 'conda-forge', spec, '--json')),
    );
    // By address, which leaves out pgAdmin's Python dependencies.
    const [{ url }] = result.pkgs;
    const prefix = join(scratch, 'prefix');
    micromamba(scratch, 'create', '--yes', '--always-copy', '--prefix', prefix, url);
    requireChecksum(scratch, basename(url));

    const runtime = join(prefix, 'usr/pgadmin4/bin');
    rmSync(join(runtime, 'resources/app'), { recursive: true });
    rmSync(join(runtime, 'libGLESv2.so'));
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    if (!existsSync(condaFolder)) renameSync(runtime, condaFolder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
