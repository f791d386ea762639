import { spawnSync } from 'node:child_process';
import { InputError } from '../../shared/errors.ts';

export function hasProgram(name: string): boolean {
  return spawnSync('sh', ['-c', 'command -v "$0"', name]).status === 0;
}

/** Debian 13 renamed some libraries, such as libasound2 to libasound2t64. */
function spellings(name: string): string[] {
  return [`${name}t64`, name];
}

function isInstalled(name: string): boolean {
  const { stdout } = spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}\n', ...spellings(name)]);
  return stdout.toString().split('\n').includes('installed');
}

function availableSpelling(name: string): string {
  return spellings(name).find((spelling) => spawnSync('apt-cache', ['show', spelling]).status === 0) ?? name;
}

function aptGet(...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // A machine that has just started may still be running its own updates.
  const patience = ['-o', 'DPkg::Lock::Timeout=300', '-o', 'Acquire::Retries=3'];
  return (
    spawnSync('apt-get', ['-qq', ...patience, ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] }).status === 0
  );
}

function isDebian(): boolean {
  return process.platform === 'linux' && hasProgram('apt-get');
}

export function canInstallPackages(): boolean {
  return isDebian() && process.getuid?.() === 0;
}

/** On Debian and its relatives, installs what is missing as root, and otherwise throws the command that does. */
export function requireSystemPackages(names: readonly string[]): void {
  if (!isDebian()) return;
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;

  if (canInstallPackages()) {
    console.error(`Installing ${missing.join(', ')}…`);
    aptGet('update');
    if (aptGet('install', '--yes', '--no-install-recommends', ...missing.map(availableSpelling))) return;
  }
  const command = `sudo apt-get install ${missing.map(availableSpelling).join(' ')}`;
  throw new InputError(`Some system packages are missing. Install them with:\n  ${command}`);
}
