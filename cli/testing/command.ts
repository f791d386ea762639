import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { afterEach, beforeEach, inject } from 'vitest';

/** Gives each test an empty folder in which to run the built command as a real process. */
export function useCommand() {
  const bundle = inject('commandFolder');
  let folder;

  beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'tilewright-'))));
  afterEach(() => rmSync(folder, { recursive: true }));

  return {
    path: (name) => join(folder, name),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    list: (name = '') => readdirSync(join(folder, name)).sort(),
    write(name, content) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    },
    /** The command for a shell, as git runs it. */
    shellWords: () => `'${process.execPath}' '${join(bundle, 'bin.cjs')}'`,
    /** `line` is split at spaces. `nodeFlags` go to Node itself. */
    run(line, nodeFlags = [], variables = {}) {
      const words = [...nodeFlags, join(bundle, 'bin.cjs'), ...line.split(' ').filter(Boolean)];
      const env = {
        ...process.env,
        DISPLAY: '',
        WAYLAND_DISPLAY: '',
        // Each test has its own, so that none is answered from another's cache.
        XDG_CONFIG_HOME: join(bundle, 'data', basename(folder)),
        ...variables,
      };
      const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd: folder, env, encoding: 'utf8' });
      return { status, stdout, stderr };
    },
  };
}
