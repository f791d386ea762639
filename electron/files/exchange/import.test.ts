import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { exported, filesIn, folderWith } from '../../../shared/formats/testing/disk.ts';
import { tiledFileOf } from '../../../shared/map/tiled-file.ts';
import { english } from '../../../shared/messages.ts';
import { createPack } from '../../../shared/pack/model.ts';
import { basename, join } from '../../../shared/paths.ts';
import { writePack } from '../../../shared/puzzles/pack-file.ts';
import { importFiles, loadPack, previewImport } from './import.ts';

const fixture = (name) => join(import.meta.dirname, '../../../fixtures/cases', name);
const fileWith = (name, content) => join(folderWith({ [name]: content }), name);

describe('an encoding', () => {
  const ldtk = {
    levels: [{ identifier: 'é', layerInstances: [{ __type: 'IntGrid', __cWid: 1, __cHei: 1, intGridCsv: [1] }] }],
  };
  const fields =
    '<key>total_x</key><integer>2</integer><key>total_y</key><integer>2</integer><key>imageidarr</key><array><integer>1</integer></array>';

  it.each([
    ['a.csv', 'é\n1,1\n1,1'],
    ['a.fen', '3k5/9/9/9/9/9/9/9/R8/4K4 w ; é'],
    ['a.plist', `<plist><dict><key>é</key><dict>${fields}</dict></dict></plist>`],
    ['a.ldtk', JSON.stringify(ldtk)],
    [
      'a.tmx',
      '<map width="1" height="1" tilewidth="8" tileheight="8"><layer name="é"><data encoding="csv">0</data></layer></map>',
    ],
    [
      'a.tmj',
      '{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[{"type":"tilelayer","name":"é","data":[0]}]}',
    ],
  ])('is taken for %s, and named when it is missing', (name, text) => {
    const read = (bytes, encoding) => {
      const { levels, notes } = importFiles([fileWith(name, bytes)], { kind: 'link', encoding });
      return { levels, notes };
    };
    expect(read(Buffer.from(text, 'latin1'), 'windows-1252')).toEqual(read(text));
    expect(read(Buffer.from(`\ufeff${text}`, 'utf16le'), 'utf-16le')).toEqual(read(text));
    expect(() => read(Buffer.from(text, 'latin1'))).toThrow(/not UTF-8; .*import dialog.*--encoding/);
  });

  it('gives FEN positions their titles', () => {
    const paths = ['gbk.fen', 'named.fen'].map((name) => fixture(`fen-gbk-comment/${name}`));
    expect(importFiles(paths, { encoding: 'gbk' }).levels.map(({ name }) => name)).toEqual([
      '第一局',
      'first',
      'second',
    ]);
    expect(previewImport(paths, {})).toMatchObject({ misencoded: 'gbk.fen', names: [] });
    expect(() => importFiles(paths, { encoding: 'chinese-ish' })).toThrow('"chinese-ish" is not an encoding');
  });
});

it('previews a grid that cannot be imported yet', () => {
  const { grids, refusal } = previewImport([fileWith('a.txt', 'o#\n##')], { kind: 'match3' });
  const symbols = [
    { word: 'o', cells: 1, meaning: undefined },
    { word: '#', cells: 3, meaning: { name: 'land' } },
  ];
  expect(grids).toMatchObject([
    {
      file: 'a.txt',
      width: 2,
      height: 2,
      rows: [
        ['o', '#'],
        ['#', '#'],
      ],
      symbols,
    },
  ]);
  expect(english(refusal)).toContain('"o" is not a cell');
});

describe('packs', () => {
  const paths = ['a', 'b'].map((name) => fixture(`joined-pictures/${name}.tilepack`));

  it('keep their look when they are joined', async () => {
    const [a, b] = await Promise.all(paths.map(async (path) => filesIn(await exported(loadPack(path).pack, 'png'))));
    const joined = filesIn(await exported({ name: 'ab', ...importFiles(paths) }, 'png'));
    expect(a['a.png'].equals(b['b.png'])).toBe(false);
    expect([joined['a.png'].equals(a['a.png']), joined['b.png'].equals(b['b.png'])]).toEqual([true, true]);
  });

  it("take only what changed from a colleague's copy in another folder", () => {
    const { pack } = loadPack(paths[0]);
    const [first] = pack.levels;
    const second = { ...first, id: 'b', uid: 'b' };
    const art = Object.fromEntries(pack.images.map(({ path }) => [basename(path), readFileSync(path)]));
    const images = pack.images.map((image) => ({ ...image, path: basename(image.path) }));
    const definitions = [tiledFileOf(first, 'a.tmx', '8921ee67ca61405a')];
    const copies = [second, { ...second, notes: 'Changed' }].map((level) =>
      join(
        folderWith({ ...art, 'p.tilepack': writePack({ ...pack, images, definitions, levels: [first, level] }) }),
        'p.tilepack',
      ),
    );
    const imported = importFiles(copies);
    expect(imported.levels.map(({ id }) => id)).toEqual(['a', 'b', 'b-2']);
    expect(imported.definitions).toHaveLength(1);
    expect(images).not.toEqual([]);
    expect(imported).toMatchObject({ images: importFiles([copies[0]]).images, tilesets: pack.tilesets });
    expect(english(imported.notes[0])).toContain('1 level is the same as in an earlier file, and not added again: "a"');
  });

  it('bring their definitions, and say where each level came from', () => {
    const levels = loadPack(paths[0]).pack.levels.map((level) => ({ ...level, uid: 'another' }));
    const definitions = [{ uid: 'd1', type: 'from-a-newer-version', name: 'Crate', data: { hits: 2 } }];
    const path = fileWith('own.tilepack', writePack({ ...createPack('Mine', levels), definitions }));
    const imported = importFiles([paths[0], path]);
    expect(imported.definitions).toEqual(definitions);
    expect(imported.levels[1].id).toBe('a-2');
    expect(imported.origins[imported.levels[1].uid]).toEqual({ path, id: 'a', packName: 'Mine' });
  });
});
