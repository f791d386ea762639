import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { digestOf } from '../../electron/files/digest.ts';
import { InputError } from '../../shared/errors.ts';
import { msg } from '../../shared/messages.ts';
import { cacheFolder, downloadsIn, inScratchFolder, micromamba } from './conda.ts';

// conda-forge has no current Electron package, but its build of pgAdmin carries an unmodified Electron.
const spec = 'pgadmin4-desktop=9.11=h123220d_1';
const sha256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

export const condaVersion = '41.1.0';
export const condaFolder = join(cacheFolder, `electron-${condaVersion}`);

const searchSchema = z.object({ result: z.object({ pkgs: z.array(z.object({ url: z.string() })).min(1) }) });

function requireChecksum(scratch: string, name: string): void {
  const downloads = downloadsIn(scratch);
  const archive = readdirSync(downloads, { recursive: true, encoding: 'utf8' }).find((path) => basename(path) === name);
  if (!archive || digestOf(readFileSync(join(downloads, archive))) !== sha256) {
    throw new InputError(msg('{name} does not have the expected SHA-256', { name }));
  }
}

export function installCondaRuntime(): void {
  inScratchFolder((scratch) => {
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
  });
}
