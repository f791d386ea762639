import { spawnSync } from 'node:child_process';
import { electronLibraries, requireRuntime, type Runtime } from '../../cli/launcher/runtime.ts';
import { availableSpelling, missingPackages, requireSystemPackages } from '../../cli/launcher/system-packages.ts';

// Only a checkout's scripts install system packages. The installed command never does.

/** Installs what is missing as root, and otherwise throws the command that does. */
export function installSystemPackages(names: readonly string[]): void {
  const missing = missingPackages(names);
  if (missing.length > 0 && process.getuid?.() === 0) {
    console.error(`Installing ${missing.join(', ')}…`);
    aptGet('update');
    aptGet('install', '--yes', '--no-install-recommends', ...missing.map(availableSpelling));
  }
  requireSystemPackages(missing);
}

/** Electron, with the libraries that it needs. */
export function installRuntime(): Runtime {
  installSystemPackages(electronLibraries);
  return requireRuntime();
}

function aptGet(...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // A machine that has just started may still be running its own updates.
  const patience = ['-o', 'DPkg::Lock::Timeout=300', '-o', 'Acquire::Retries=3'];
  spawnSync('apt-get', ['-qq', ...patience, ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] });
}
