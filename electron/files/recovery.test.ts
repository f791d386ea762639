import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { join } from '../../shared/paths.ts';
import { RecoveryStore } from './recovery.ts';
import { temporaryFolder } from './testing/folder.ts';
import { packBytes } from './testing/packs.ts';

const origin = { name: 'Game', file: { path: '/levels/game.tilepack', digest: 'abc' } };

test('a later run finds the last work that was kept, and where it came from', async () => {
  const root = join(temporaryFolder(), 'recovery');
  const store = new RecoveryStore(root);
  await Promise.all([store.keep('a', packBytes('First', 300), origin), store.keep('a', packBytes('Second'), origin)]);

  const later = new RecoveryStore(root);
  expect(await later.list()).toMatchObject([{ id: 'a', name: 'Game', path: origin.file.path }]);
  expect(await later.read('a')).toMatchObject({ pack: { name: 'Second' }, origin });
});

test('a write that is under way does not bring back what is discarded', async () => {
  const store = new RecoveryStore(temporaryFolder());
  await Promise.all([store.keep('a', packBytes('Work'), origin), store.discard('a')]);
  expect(await store.list()).toEqual([]);
});

test('work whose note is damaged is still offered, as an untitled pack', async () => {
  const root = temporaryFolder();
  const store = new RecoveryStore(root);
  await store.keep('a', packBytes('Work'), origin);
  writeFileSync(join(root, 'a/origin.json'), '{');
  writeFileSync(join(root, '.DS_Store'), '');
  expect(await store.list()).toMatchObject([{ id: 'a', path: null }]);
  expect((await store.read('a')).pack.name).toBe('Work');
});
