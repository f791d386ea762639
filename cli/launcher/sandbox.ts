import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { msg, type Localizable } from '../../shared/messages.ts';
import type { Runtime } from './runtime.ts';

const SET_USER_ID = 0o4000;

/**
 * Chromium's sandbox needs user namespaces, or else a helper that runs as root. Ubuntu 24.04 forbids the first, and npm
 * cannot install the second. Returns what to do about it, or nothing where that is not the case.
 */
export function sandboxAdvice(
  { folder, flags }: Runtime,
  restriction = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns',
): Localizable[] {
  const isRestricted = existsSync(restriction) && readFileSync(restriction, 'utf8').trim() === '1';
  if (!isRestricted || flags.includes('--no-sandbox')) return [];
  const path = join(folder, 'chrome-sandbox');
  const helper = statSync(path, { throwIfNoEntry: false });
  if (helper?.uid === 0 && helper.mode & SET_USER_ID) return [];

  const quoted = `'${path.replaceAll("'", "'\\''")}'`;
  return [
    msg("This system's AppArmor forbids the user namespaces that Electron's sandbox needs."),
    ...(helper
      ? [msg('Let the sandbox use its helper instead:'), `  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`]
      : []),
    msg('To allow them for every program, until the next restart:'),
    '  sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0',
  ];
}
