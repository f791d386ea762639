import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../testing/folder.ts';
import { writeAllOrNone } from './write-files.ts';

// As on Windows, where a file that another program has open can be neither moved nor replaced.
const disk = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs');
  const { rename } = fs;
  const state = { isLocked: () => false };
  fs.rename = (from, to, done) =>
    state.isLocked(from, to)
      ? done(Object.assign(new Error('EBUSY'), { code: 'EBUSY', syscall: 'rename' }))
      : rename(from, to, done);
  return state;
});

const file = (name) => ({ name, bytes: () => Buffer.from('new') });

test('a locked file leaves the whole of the earlier export in place', async () => {
  const folder = temporaryFolder();
  disk.isLocked = (from) => from.endsWith('locked.csv');
  for (const name of ['a.csv', 'locked.csv']) writeFileSync(join(folder, name), 'old');

  await expect(writeAllOrNone(folder, ['a.csv', 'b.csv', 'locked.csv'].map(file), {})).rejects.toThrow(
    `${join(folder, 'locked.csv')}: it is locked by another program`,
  );
  const contents = readdirSync(folder).map((name) => `${name} ${readFileSync(join(folder, name))}`);
  expect(contents).toEqual(['a.csv old', 'locked.csv old']);
});

test('a virus scanner that soon lets go stops nothing', async () => {
  const folder = temporaryFolder();
  let refusals = 3;
  disk.isLocked = () => refusals-- > 0;
  await writeAllOrNone(folder, [file('a.csv')], {});
  expect(readdirSync(folder)).toEqual(['a.csv']);
});

test('an original that cannot be put back is kept, and the error says where', async () => {
  const folder = temporaryFolder();
  for (const name of ['a.csv', 'b.csv']) writeFileSync(join(folder, name), 'old');
  disk.isLocked = (_from, to) => to === join(folder, 'b.csv');

  const { message } = await writeAllOrNone(folder, ['a.csv', 'b.csv'].map(file), {}).catch((error) => error);
  const [, kept] = /locked by another program.* undone for b\.csv.* are in (.*)$/.exec(message);
  expect([join(folder, 'a.csv'), join(kept, 'b.csv')].map((path) => readFileSync(path, 'utf8'))).toEqual([
    'old',
    'old',
  ]);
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
