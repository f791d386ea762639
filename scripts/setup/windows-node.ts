import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, inScratchFolder, micromamba } from '../../cli/launcher/conda.ts';
import { hasProgram } from '../../cli/launcher/system-packages.ts';
import { SetupError } from '../../cli/setup-error.ts';
import { installSystemPackages } from './install.ts';

const version = '20.20.0';

/** Installs Wine, and Node for Windows from conda-forge. Returns the path of node.exe. */
export function installWindowsNode(): string {
  if (process.platform !== 'linux' || process.arch !== 'x64')
    throw new SetupError('Wine is used only on Linux x64.', []);
  installSystemPackages(['wine', 'wine64']);
  const folder = join(cacheFolder, `node-${version}-win-64`);
  if (!existsSync(folder)) download(folder);
  return join(folder, 'node.exe');
}

function download(folder: string): void {
  if (!hasProgram('micromamba'))
    throw new SetupError('Node for Windows cannot be installed.', ['Put micromamba on the PATH.']);
  console.error(`Downloading Node ${version} for Windows…`);
  inScratchFolder((scratch) => {
    const prefix = join(scratch, 'prefix');
    const source = ['--override-channels', '-c', 'conda-forge', '--platform', 'win-64', '--no-deps'];
    micromamba(scratch, 'create', '--yes', '--always-copy', '--prefix', prefix, ...source, `nodejs=${version}`);
    if (!existsSync(folder)) renameSync(prefix, folder);
  });
}
