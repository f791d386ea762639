// What the main process does with files. windows.spec.ts bundles this and runs it on Node for Windows.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { Grants } from '../../electron/files/grants.ts';
import { PackFile } from '../../electron/files/pack-file.ts';
import { RecoveryStore } from '../../electron/files/recovery.ts';
import { ThreadPool } from '../../electron/files/threads/pool.ts';
import { createPack } from '../../shared/pack/model.ts';
import { dirname } from '../../shared/paths.ts';
import { writePack } from '../../shared/puzzles/pack-file.ts';

const SHEET = '//nas/art/sheets/a.bmp';
const packWith = (...paths: string[]) => ({ ...createPack('Game'), images: paths.map((path) => ({ id: path, path })) });
const storedPaths = (file: string) => JSON.parse(readFileSync(file, 'utf8')).images.map(({ path }) => path);

test('a chosen path keeps its share or drive', () => {
  const grants = new Grants();
  const chosen = ['\\\\nas\\art\\sheets\\a.bmp', 'e:\\a.png', 'E:\\', 'b.png', '\\c.png'];
  assert.deepEqual(
    chosen.map((path) => grants.allowChosen(path)),
    [SHEET, 'E:/a.png', 'E:/', 'E:/b.png', 'E:/c.png'],
  );
  assert.equal(grants.require(SHEET), SHEET);
  assert.throws(() => grants.require('/nas/art/sheets/a.bmp'), /not chosen/);
});

for (const [chosen, stored] of [
  ['\\\\nas\\art\\关卡.tilepack', ['sheets/a.bmp', 'E:/a.png']],
  ['\\\\NAS\\art\\maps\\game.tilepack', ['../sheets/a.bmp', 'E:/a.png']],
  ['E:\\saved.tilepack', [SHEET, 'a.png']],
] as const) {
  test(`${chosen} is saved, backed up, watched for changes and opened again`, async () => {
    const file = new PackFile(chosen, '\\\\nas\\art\\backups');
    const bytes = writePack(packWith(SHEET, 'E:/a.png'), { folder: dirname(file.path) });
    assert.equal(await file.save(bytes), 'saved');
    assert.deepEqual(storedPaths(chosen), stored);
    const { pack } = await new PackFile(chosen, 'E:\\').read();
    assert.deepEqual(
      pack.images.map(({ path }) => path.replace('NAS', 'nas')),
      [SHEET, 'E:/a.png'],
    );

    writeFileSync(chosen, writePack(createPack('Theirs')));
    assert.equal(await file.save(bytes), 'changed-on-disk');
    assert.equal(await file.save(bytes, { overwrite: true }), 'saved');
    const backups = (await file.backups.list()).map(({ time }) => file.readBackup(time).name);
    assert.deepEqual(backups, ['Game', 'Theirs', 'Game']);
    assert.deepEqual(
      readdirSync(dirname(file.path)).filter((name) => name.endsWith('.tmp')),
      [],
    );
  });
}

test('unsaved work is kept in a profile that is on a share', async () => {
  mkdirSync('\\\\nas\\art\\profile');
  const store = new RecoveryStore('\\\\nas\\art\\profile');
  await store.keep('work', writePack(packWith(SHEET)), { name: 'Game', file: null });
  assert.equal((await store.read('work')).pack.images[0].path, SHEET);
  assert.deepEqual(readdirSync('\\\\nas\\art\\profile'), ['work']);
});

test('a thread decodes an image that is on a share', async () => {
  const pool = new ThreadPool(1);
  const { width, height } = await pool.run('readImage', SHEET).finally(() => pool.close());
  assert.deepEqual([width, height], [32, 32]);
});
