import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../testing/folder.ts';
import { writeAllOrNone } from './write-files.ts';

// As on Windows, where a file that another program has open can be neither moved nor replaced.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  function renameSync(from, to) {
    if (![from, to].some((path) => path.endsWith('locked.csv'))) return fs.renameSync(from, to);
    throw Object.assign(new Error('EBUSY'), { code: 'EBUSY', syscall: 'rename' });
  }
  return { ...fs, renameSync };
});

const file = (name) => ({ name, bytes: () => Buffer.from('new') });

test('a locked file leaves the whole of the earlier export in place', async () => {
  const folder = temporaryFolder();
  for (const name of ['a.csv', 'locked.csv']) writeFileSync(join(folder, name), 'old');

  await expect(writeAllOrNone(folder, ['a.csv', 'b.csv', 'locked.csv'].map(file), {})).rejects.toThrow(
    `${join(folder, 'locked.csv')}: it is locked by another program`,
  );
  const contents = readdirSync(folder).map((name) => `${name} ${readFileSync(join(folder, name))}`);
  expect(contents).toEqual(['a.csv old', 'locked.csv old']);
});

test('a failure removes the folders that it made, but not what others have put in them', async () => {
  const root = temporaryFolder();
  function bytes() {
    mkdirSync(join(root, 'build/png'));
    throw new Error('failed');
  }
  await expect(writeAllOrNone(join(root, 'build/csv/all'), [{ name: 'a.csv', bytes }], {})).rejects.toThrow('failed');
  expect(readdirSync(join(root, 'build'))).toEqual(['png']);
});
