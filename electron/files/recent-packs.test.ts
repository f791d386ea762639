import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { join } from '../../shared/paths.ts';
import { RecentPacks } from './recent-packs.ts';
import { temporaryFolder } from './testing/folder.ts';

test('it lists the last twelve packs once each, newest first', async () => {
  const recent = new RecentPacks(join(temporaryFolder(), 'recent.json'));
  await Promise.all([...'abcdefghijklmne'].map((name) => recent.add(name)));
  await recent.remove('m');
  expect((await recent.list()).map(({ path }) => path)).toEqual([...'enlkjihgfdc']);
});

test('a damaged list starts again, and packs that have gone are marked', async () => {
  const file = join(temporaryFolder(), 'recent.json');
  writeFileSync(file, '[{"path":');
  const recent = new RecentPacks(file);
  await recent.add(file);
  await recent.add(`${file}.gone`);
  expect((await recent.list()).map(({ missing }) => missing)).toEqual([true, false]);
});
