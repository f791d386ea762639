import jpeg from 'jpeg-js';
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { exportWarnings } from '../../../shared/formats/export-plan.ts';
import { exporters } from '../../../shared/formats/registry.ts';
import { exported, filesIn, folderWith } from '../../../shared/formats/testing/disk.ts';
import { mixedPack } from '../../../shared/formats/testing/levels.ts';
import { ownArtPack } from '../../../shared/formats/testing/own-art.ts';
import { largestDifference, pictureOf } from '../../../shared/formats/testing/pictures.ts';
import { english } from '../../../shared/messages.ts';
import { createLevel } from '../../../shared/pack/level.ts';
import { createPack } from '../../../shared/pack/model.ts';
import { join } from '../../../shared/paths.ts';
import { readPack, writePack } from '../../../shared/puzzles/pack-file.ts';
import { kindNamed } from '../../../shared/puzzles/registry.ts';
import { ice, levelOf } from '../../../shared/puzzles/scripted/testing/games.ts';
import { readImage } from './art.ts';
import { previewExport, runExport } from './export.ts';
import { importFiles, loadPack } from './import.ts';

const level = (id, kind = 'match3', size = {}) => createLevel(kindNamed(kind), { id, ...size });
const packOf = (...ids) =>
  createPack(
    '',
    ids.map((id) => level(id)),
  );
const csv = { format: 'csv' };

describe('import', () => {
  it('keeps the order given, takes packs too, and frees clashing ids', () => {
    const folder = folderWith({ 'b.txt': '##', 'a.txt': '#.', 'old.tilepack': writePack(packOf('a')) });
    const paths = ['b.txt', 'a.txt', 'old.tilepack'].map((name) => join(folder, name));
    const { levels, notes } = importFiles(paths, { kind: 'match3' });
    expect(levels.map(({ id }) => id)).toEqual(['b', 'a', 'a-2']);
    expect(notes.map(english)).toEqual([expect.stringMatching(/^old\.tilepack: .*"a-2"/)]);
  });

  it('names the file that fails', () => {
    const folder = folderWith({ 'a.txt': '##', 'b.doc': '' });
    const importing = (name) => () => importFiles([join(folder, 'a.txt'), join(folder, name)], { kind: 'match3' });
    expect(importing('b.doc')).toThrow(/b\.doc: this type of file cannot be imported/);
    expect(importing('c.txt')).toThrow(/c\.txt: .*does not exist/);
  });

  it('loads any file that needs no kind as a pack', () => {
    const folder = folderWith({ 'Поле.MBF': Uint8Array.of(2, 2, 0, 1, 0, 0) });
    expect(loadPack(join(folder, 'Поле.MBF')).pack).toMatchObject({ name: 'Поле', levels: [{ kind: 'mines' }] });
  });

  it('reads JPEG images', () => {
    const grey = jpeg.encode({ width: 8, height: 8, data: Buffer.alloc(256, 128) }, 100).data;
    const { data } = readImage(join(folderWith({ 'a.jpg': grey }), 'a.jpg'));
    expect([...data.subarray(0, 4)]).toEqual([128, 128, 128, 255]);
  });
});

describe('planning an export', () => {
  it('makes file names safe everywhere', () => {
    const pack = packOf('../up', 'C:\\x', 'con', 'what?', '.hidden', '第一关', '关'.repeat(200));
    const { files } = previewExport(pack, csv);
    expect(files.slice(0, -1)).toEqual(['_._up.csv', 'C_x.csv', 'con_.csv', 'what_.csv', '_hidden.csv', '第一关.csv']);
    expect(Buffer.byteLength(files.at(-1))).toBeLessThanOrEqual(255);
  });

  it.each([
    ['a', 'A'],
    ['a/b', 'a:b'],
    ['é', 'e\u0301'],
  ])('refuses ids that would share a file: %s and %s', (...ids) => {
    expect(() => previewExport(packOf(...ids), csv)).toThrow(/would both be written as/);
  });

  it('takes a selection in pack order', () => {
    const pack = packOf('a', 'b', 'c');
    expect(previewExport(pack, { ...csv, levelIds: ['c', 'a'] }).files).toEqual(['a.csv', 'c.csv']);
    expect(() => previewExport(pack, { ...csv, levelIds: ['d'] })).toThrow(/no level with the id "d"/);
  });

  it.each(exporters)('names a level of an unknown kind, and leaves it out of $format', ({ format }) => {
    const pack = mixedPack();
    const strange = { ...level('strange'), kind: 'sokoban', settings: { skin: 7 }, planes: {}, unread: {} };
    const { files, refused } = previewExport({ ...pack, levels: [strange, ...pack.levels] }, { format });
    expect(refused[0].id).toBe('strange');
    expect(files).toEqual(previewExport(pack, { format }).files);
  });

  it('names levels that do not fit, lose something or have errors', async () => {
    const pack = createPack('', [level('blank'), level('chess', 'xiangqi')]);
    pack.levels[0].planes.mask.cells.fill(0);
    const warnings = exportWarnings(previewExport(pack, csv)).map(english).join('\n');
    expect(warnings).toMatch(/level chess is not written[^]*level blank has an error/);
    await expect(exported(packOf('a'), 'fen')).rejects.toThrow(/fen can hold none of these levels: a \(FEN holds/);
  });

  it('names each reason for a refusal before it repeats one', async () => {
    const pack = createPack('', [...[...'abcdef'].map((id) => level(id, 'xiangqi')), level('holes', 'mines')]);
    pack.levels[6].planes.mask.cells[0] = 0;
    await expect(exported(pack, 'mbf')).rejects.toThrow(
      /: a \(MBF holds only[^;]*; holes \(MBF has no blank cells\); b /,
    );
  });
});

describe('running an export', () => {
  // The playable pack needs the built player, and has its own tests.
  const formats = exporters.map(({ format }) => format).filter((format) => format !== 'html');

  it.each(formats)('gives the same %s bytes for the same pack', async (format) => {
    const [mixed, { level: skating, context }] = [mixedPack(), levelOf(ice, 'S.E')];
    const pack = { ...mixed, ...context, levels: [...mixed.levels, skating] };
    const first = filesIn(await exported(pack, format));
    const second = filesIn(await exported(readPack(writePack(pack)), format));
    expect(Object.keys(first).sort()).toEqual(previewExport(pack, { format }).files.sort());
    expect(Object.keys(first).filter((name) => !first[name].equals(second[name]))).toEqual([]);
  });

  it('reports progress, and leaves nothing behind when it is cancelled', async () => {
    const folder = join(folderWith(), 'new', 'out');
    const stop = new AbortController();
    const progress = [];
    const onProgress = (...step) => progress.push(step) === 2 && stop.abort();
    await expect(runExport(packOf('a', 'b', 'c'), csv, folder, { onProgress, signal: stop.signal })).rejects.toThrow();
    expect(progress).toEqual([
      [1, 3],
      [2, 3],
    ]);
    expect(existsSync(join(folder, '..'))).toBe(false);
  });

  it('names a missing image, and leaves an earlier export whole', async () => {
    const own = ownArtPack(1);
    const pack = { ...own, levels: [level('first', 'terrain', { width: 2, height: 2 }), ...own.levels] };
    rmSync(pack.images[0].path);
    const folder = folderWith({ 'first.png': 'earlier' });
    await expect(runExport(pack, { format: 'png' }, folder)).rejects.toThrow(/берег\.png: .*does not exist/);
    expect(filesIn(folder)).toEqual({ 'first.png': Buffer.from('earlier') });
  });

  it('writes nothing when a folder has a file’s name', async () => {
    const folder = folderWith();
    mkdirSync(join(folder, 'b.csv'));
    await expect(runExport(packOf('a', 'b'), csv, folder)).rejects.toThrow(/a folder is in the way of b\.csv/);
    expect(readdirSync(folder)).toEqual(['b.csv']);
  });

  it('replaces a link instead of writing through it', async () => {
    const outside = join(folderWith({ 'mine.txt': 'mine' }), 'mine.txt');
    const folder = folderWith();
    symlinkSync(outside, join(folder, 'a.csv'));
    await runExport(packOf('a'), csv, folder);
    expect([readFileSync(outside, 'utf8'), lstatSync(join(folder, 'a.csv')).isFile()]).toEqual(['mine', true]);
  });

  it('never replaces the pack’s own art', async () => {
    const own = ownArtPack(1);
    const pack = { ...own, levels: [{ ...own.levels[0], id: 'trees' }] };
    const folder = join(pack.images[1].path, '..');
    await expect(runExport(pack, { format: 'png' }, folder)).rejects.toThrow(/would replace this file/);
  });

  it('never replaces the file that it converts', async () => {
    const folder = folderWith({ 'a.fen': '4k4/9/9/9/9/9/9/9/9/3K5 r' });
    const source = join(folder, 'a.fen');
    await expect(runExport(loadPack(source).pack, { format: 'fen' }, folder, { source })).rejects.toThrow(
      /would replace/,
    );
  });
});

describe('PNG', () => {
  const pictureFile = async (pack, options) =>
    readImage(join(await exported(pack, 'png', options), `${pack.levels[0].id}.png`));

  it('is the same drawn in strips as drawn at once', async () => {
    const pack = createPack('', [level('a', 'terrain', { width: 40, height: 60 })]);
    expect(largestDifference(await pictureFile(pack), pictureOf(pack))).toBe(0);
  });

  it('gives a board one more cell on every side, and shrinks by the scale', async () => {
    const pack = createPack('', [level('a', 'match3', { width: 3, height: 2 })]);
    expect(await pictureFile(pack)).toMatchObject({ width: 640, height: 512 });
    expect(await pictureFile(pack, { scale: 0.25 })).toMatchObject({ width: 160, height: 128 });
    expect(() => previewExport(pack, { format: 'png', scale: 2 })).toThrow(/scale must be/);
  });

  it('refuses a picture over the limit, and names a scale that fits', () => {
    const pack = createPack('', [level('a', 'terrain', { width: 1000, height: 1 })]);
    expect(() => previewExport(pack, { format: 'png' })).toThrow(/32000×32 is over the limit.*scale of 0\.5 or less/);
    expect(previewExport(pack, { format: 'png', scale: 0.5 }).files).toEqual(['a.png']);
  });
});
