import {
  existsSync,
  lstatSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { describe, expect, test } from 'vitest';
import { join } from '../../shared/paths.ts';
import { PackFile } from './pack-file.ts';
import { temporaryFolder } from './testing/folder.ts';
import { packBytes } from './testing/packs.ts';

async function openedFile(name = '关卡 Уровни.tilepack'): Promise<PackFile> {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, packBytes('Original'));
  const file = new PackFile(path, temporaryFolder());
  await file.read();
  return file;
}

async function backupNames(file: PackFile): Promise<string[]> {
  return (await file.backups.list()).map(({ time }) => file.readBackup(time).name);
}

describe('saving', () => {
  test('saves that are asked for at once are written in order', async () => {
    const file = await openedFile();
    const outcomes = await Promise.all([file.save(packBytes('Large', 500)), file.save(packBytes('Small'))]);
    expect(outcomes).toEqual(['saved', 'saved']);
    expect(readFileSync(file.path)).toEqual(packBytes('Small'));
  });

  test("another program's change is overwritten only on request, and is then a backup", async () => {
    const file = await openedFile();
    writeFileSync(file.path, packBytes('Theirs'));
    expect(await file.save(packBytes('Mine'))).toBe('changed-on-disk');
    expect(readFileSync(file.path)).toEqual(packBytes('Theirs'));
    expect(await file.save(packBytes('Mine'), { overwrite: true })).toBe('saved');
    expect(await backupNames(file)).toEqual(['Mine', 'Theirs']);
  });

  test("where no backup can be kept, saves go on but another program's change is left alone", async () => {
    const { path } = await openedFile();
    const file = new PackFile(path, join(path, 'no-folder'));
    await file.read();
    expect(await file.save(packBytes('Mine'))).toBe('saved');
    writeFileSync(path, packBytes('Theirs'));
    await expect(file.save(packBytes('Mine'), { overwrite: true })).rejects.toThrow('its folder does not exist');
    expect(readFileSync(path)).toEqual(packBytes('Theirs'));
  });

  test('a folder that has gone is reported, not made again', async () => {
    const file = await openedFile();
    const folder = join(file.path, '..');
    rmSync(folder, { recursive: true });
    await expect(file.save(packBytes('Mine'))).rejects.toThrow(`${file.path}: the file or its folder does not exist`);
    expect(existsSync(folder)).toBe(false);
  });

  test('a link stays a link', async () => {
    const { path } = await openedFile();
    const link = join(temporaryFolder(), 'link.tilepack');
    symlinkSync(path, link);
    await new PackFile(link, temporaryFolder()).save(packBytes('Mine'), { overwrite: true });
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readFileSync(path)).toEqual(packBytes('Mine'));
  });

  test('a name as long as the disk allows can be saved', async () => {
    const file = await openedFile(`${'关'.repeat(82)}.tilepack`);
    expect(await file.save(packBytes('Mine'))).toBe('saved');
  });
});

describe('backups', () => {
  test('the first save keeps what it replaces, under the time when that was saved', async () => {
    const file = await openedFile();
    const longAgo = new Date('2020-05-01');
    utimesSync(file.path, longAgo, longAgo);
    await file.save(packBytes('Mine'));
    expect(await backupNames(file)).toEqual(['Mine', 'Original']);
    expect((await file.backups.list())[1].time).toBe(longAgo.getTime());
  });

  test('the last ten different saves are kept, newest first', async () => {
    const file = await openedFile();
    for (const name of 'abcdefghijkllll') await file.save(packBytes(name));
    expect(await backupNames(file)).toEqual([...'lkjihgfedc']);
  });
});

describe('reading', () => {
  test("it tells its own saves from another program's", async () => {
    const file = await openedFile();
    await file.save(packBytes('Mine'));
    expect(await file.compareWithDisk()).toBe('same');
    writeFileSync(file.path, packBytes('Theirs'));
    expect(await file.compareWithDisk()).toBe('changed');
    await file.read();
    expect(await file.compareWithDisk()).toBe('same');
    rmSync(file.path);
    expect(await file.compareWithDisk()).toBe('deleted');
  });

  test('a change that cannot be read is still protected from the next save', async () => {
    const file = await openedFile();
    writeFileSync(file.path, '<<<<<<< HEAD\n');
    await expect(file.read()).rejects.toThrow(`${file.path}: line 1`);
    expect(await file.save(packBytes('Mine'))).toBe('changed-on-disk');
  });

  test('a file over the limit is refused by its size', async () => {
    const file = await openedFile();
    truncateSync(file.path, 3 * 1024 ** 3);
    await expect(file.read()).rejects.toThrow('over the limit of 256 MB');
  });
});
