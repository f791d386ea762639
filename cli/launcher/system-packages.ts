import { spawnSync } from 'node:child_process';
import { msg } from '../../shared/messages.ts';
import { SetupError } from '../setup-error.ts';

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

export function availableSpelling(name: string): string {
  return spellings(name).find((spelling) => spawnSync('apt-cache', ['show', spelling]).status === 0) ?? name;
}

/** None on a system that is not Debian or one of its relatives. */
export function missingPackages(names: readonly string[]): string[] {
  const isDebian = process.platform === 'linux' && hasProgram('apt-get');
  return isDebian ? names.filter((name) => !isInstalled(name)) : [];
}

/** It installs nothing: its error has the command that does. */
export function requireSystemPackages(names: readonly string[]): void {
  const missing = missingPackages(names);
  if (missing.length === 0) return;
  const command = `${process.getuid?.() === 0 ? '' : 'sudo '}apt-get install ${missing.map(availableSpelling).join(' ')}`;
  throw new SetupError(msg('Some system packages are missing. Install them with:'), [`  ${command}`]);
}
