import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { Random } from '../../shared/random.ts';
import { Backups } from './backups.ts';
import { temporaryFolder } from './testing/folder.ts';
import { packBytes } from './testing/packs.ts';

const oldPack = packBytes('Old', 300);
const newPack = packBytes('New', 400);
let saver: string;

/** Saving parses no pack. The parser brings every kind with it, which is most of what the saver would have to load. */
const withoutParser = {
  name: 'without-parser',
  load: (id: string) => (id.endsWith('shared/puzzles/pack-file.ts') ? 'export const openPack = null;' : null),
};

// Bundled, because it starts hundreds of times.
beforeAll(async () => {
  const outDir = mkdtempSync(join(tmpdir(), 'tilewright-'));
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [withoutParser],
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, 'testing/saver.ts'),
      outDir,
      rolldownOptions: { output: { entryFileNames: 'saver.mjs' } },
    },
  });
  saver = join(outDir, 'saver.mjs');
  return () => rmSync(outDir, { recursive: true });
});

function setUp(times: number) {
  const root = temporaryFolder();
  const folder = join(root, 'levels');
  const path = join(folder, 'game.tilepack');
  mkdirSync(folder);
  writeFileSync(path, oldPack);
  writeFileSync(join(root, 'old'), oldPack);
  writeFileSync(join(root, 'new'), newPack);
  for (const writable of [root, folder, path]) chmodSync(writable, 0o777);
  const backups = join(root, 'backups');
  return { folder, path, backups, args: [saver, path, backups, `${times}`, join(root, 'new'), join(root, 'old')] };
}

test('a process killed at 200 random moments of saving leaves the old pack or the new, whole', async () => {
  const { path, backups, args } = setUp(Infinity);
  const random = Random.seeded(7);
  const versionAt = (file: string) => [oldPack, newPack].findIndex((pack) => pack.equals(readFileSync(file)));
  const found = new Set<number>();

  for (let kill = 0; kill < 200; kill++) {
    const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    const ended = once(child, 'exit');
    await once(child.stdout, 'data');
    await setTimeout(random.below(60));
    child.kill('SIGKILL');
    expect(await ended).toEqual([null, 'SIGKILL']);
    found.add(versionAt(path));
  }

  expect(found).toEqual(new Set([0, 1]));
  const kept = new Backups(backups, path);
  for (const { time } of await kept.list()) expect(versionAt(kept.pathOf(time))).not.toBe(-1);
}, 600_000);

test('a disk that fills up halfway leaves the old pack, and nothing beside it', () => {
  const { folder, path, args } = setUp(1);
  const { stderr, status } = spawnSync('sh', ['-c', 'ulimit -f 16 && exec "$@"', 'sh', process.execPath, ...args]);
  expect(status).toBe(1);
  expect(`${stderr}`.trim().split('\n').at(-1)).toBe(`${path}: the disk does not take a file this large`);
  expect(readFileSync(path).equals(oldPack)).toBe(true);
  expect(readdirSync(folder)).toEqual(['game.tilepack']);
});

test.each(['folder', 'path'] as const)('a read-only %s leaves the old pack', (target) => {
  const made = setUp(1);
  chmodSync(made[target], 0o555);
  const { stderr } = spawnSync(process.execPath, made.args);
  chmodSync(made[target], 0o777);
  expect(`${stderr}`.trim()).toBe(`${made.path}: permission was denied`);
  expect(readFileSync(made.path).equals(oldPack)).toBe(true);
});

/** As on Windows, where a file that another program has open cannot be replaced. */
function lockedFor(path: string, attempts: number): string[] {
  const code = `
    import fs from 'node:fs';
    const { rename } = fs;
    const busy = Object.assign(new Error('EBUSY'), { code: 'EBUSY', syscall: 'rename' });
    let left = ${attempts};
    fs.rename = (from, to, done) => (to === ${JSON.stringify(path)} && left-- > 0 ? done(busy) : rename(from, to, done));`;
  return ['--import', `data:text/javascript,${encodeURIComponent(code)}`];
}

test('a locked file is left as it was, with nothing beside it', () => {
  const { folder, path, args } = setUp(1);
  const { stderr } = spawnSync(process.execPath, [...lockedFor(path, Infinity), ...args]);
  expect(`${stderr}`.trim()).toBe(`${path}: it is locked by another program`);
  expect(readFileSync(path).equals(oldPack)).toBe(true);
  expect(readdirSync(folder)).toEqual(['game.tilepack']);
});

test('a save waits for a lock that is soon let go', () => {
  const { path, args } = setUp(1);
  expect(spawnSync(process.execPath, [...lockedFor(path, 2), ...args]).status).toBe(0);
  expect(readFileSync(path).equals(newPack)).toBe(true);
});
