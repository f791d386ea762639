import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { filesIn, folderWith } from '../../../shared/formats/testing/disk.ts';
import { levelFromText } from '../../../shared/formats/text/grid-text.ts';
import { createPack } from '../../../shared/pack/model.ts';
import { join } from '../../../shared/paths.ts';
import { kindNamed } from '../../../shared/puzzles/registry.ts';
import { ExportGuard } from './export-guard.ts';
import { existingFiles, runExport } from './export.ts';

const textsIn = (folder) =>
  Object.fromEntries(Object.entries(filesIn(folder)).map(([name, bytes]) => [name, String(bytes)]));

function packOf(grid) {
  return createPack(
    '',
    ['a', 'b'].map((id) => ({ ...levelFromText(grid, kindNamed('link')).level, id, uid: id })),
  );
}

function setUp(files, data = folderWith()) {
  const folder = folderWith(files);
  const write = (grid, mayReplace, control = {}) => {
    const guard = new ExportGuard(data, folder, mayReplace);
    return runExport(packOf(grid), { format: 'csv' }, folder, { guard, ...control });
  };
  return { folder, write, existing: () => new ExportGuard(data, folder).existing(['a.csv', 'b.csv']) };
}

it('replaces its own files without a word, until someone changes one', async () => {
  const { folder, write, existing } = setUp({});
  await write('11');
  expect((await write('22')).replaced).toBeUndefined();
  writeFileSync(join(folder, 'b.csv'), 'edited');
  expect(await existing()).toEqual({ own: ['a.csv'], foreign: ['b.csv'] });
  await expect(write('33')).rejects.toMatchObject({ files: ['b.csv'] });
  expect(textsIn(folder)).toEqual({ 'a.csv': '2,2\n', 'b.csv': 'edited' });
});

it('previews a file that would stay the same as its own', async () => {
  const guard = new ExportGuard(folderWith(), folderWith({ 'a.csv': 'mine', 'b.csv': '1,1\n' }));
  expect(await existingFiles(packOf('11'), { format: 'csv' }, guard)).toEqual({ own: ['b.csv'], foreign: ['a.csv'] });
});

it('backs up a file that it may replace', async () => {
  const { folder, write } = setUp({ 'a.csv': 'mine', 'b.csv': '1,1\n' });
  const { replaced } = await write('11', (name) => name === 'a.csv');
  expect(textsIn(replaced.backup)).toEqual({ 'a.csv': 'mine' });
  expect(textsIn(folder)).toEqual({ 'a.csv': '1,1\n', 'b.csv': '1,1\n' });
});

it('notices a file that appears while it works', async () => {
  const { folder, write } = setUp({});
  const onProgress = () => writeFileSync(join(folder, 'a.csv'), 'just saved');
  await expect(write('11', undefined, { onProgress })).rejects.toMatchObject({ files: ['a.csv'] });
  expect(textsIn(folder)).toEqual({ 'a.csv': 'just saved' });
});

it('exports without a place for its records, but replaces nothing without a backup', async () => {
  const { folder, write } = setUp({}, join(folderWith({ file: '' }), 'file'));
  await write('11');
  await expect(write('22', () => true)).rejects.toThrow('no backup could be made');
  expect(readFileSync(join(folder, 'a.csv'), 'utf8')).toBe('1,1\n');
});
