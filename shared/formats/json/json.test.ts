import { expect, it } from 'vitest';
import { previewExport } from '../../../electron/files/exchange/export.ts';
import { readImage } from '../../../electron/files/exchange/art.ts';
import { importFiles } from '../../../electron/files/exchange/import.ts';
import { createBitmap, cropBitmap, drawBitmap, fadeBitmap } from '../../draw/bitmap.ts';
import { createLevel } from '../../pack/level.ts';
import { createPack } from '../../pack/model.ts';
import { join } from '../../paths.ts';
import { kindNamed, kindOf } from '../../puzzles/registry.ts';
import { ice, levelOf } from '../../puzzles/scripted/testing/games.ts';
import { exported, folderWith, readJson } from '../testing/disk.ts';
import { dungeonPack } from '../testing/dungeon.ts';
import { mixedPack } from '../testing/levels.ts';
import { ownArtPack } from '../testing/own-art.ts';
import { largestDifference } from '../testing/pictures.ts';
import { noiseImage } from '../testing/tiled-files.ts';

async function exportJson(pack) {
  const folder = await exported(pack, 'json');
  const { frames, meta } = readJson(folder, 'atlas.json');
  return { ...readJson(folder, 'pack.json'), frames, meta, atlas: readImage(join(folder, meta.image)) };
}

/** What a game does, knowing nothing of any kind. */
function redraw({ width, height, cellWidth, cellHeight, layers }, frames, atlas) {
  const picture = createBitmap({ width: width * cellWidth, height: height * cellHeight });
  for (const layer of layers.filter(({ visible }) => visible)) {
    layer.cells.forEach((row, y) =>
      row.forEach((number, x) => {
        if (number === 0) return;
        const { frame } = frames[layer.frames[number - 1]];
        const sprite = cropBitmap(atlas, { ...frame, width: frame.w, height: frame.h });
        drawBitmap(picture, fadeBitmap(sprite, layer.opacity), x * cellWidth, (y + 1) * cellHeight - frame.h);
      }),
    );
  }
  return picture;
}

it.each([
  ['every kind', mixedPack],
  ['a map with its own art', () => ownArtPack(5)],
])('holds all that it takes to draw %s', async (_, makePack) => {
  const pack = makePack();
  const { levels, frames, atlas } = await exportJson(pack);
  const pictures = await exported(pack, 'png');
  expect(levels).toHaveLength(pack.levels.length);
  for (const { id, drawing } of levels) {
    expect(largestDifference(redraw(drawing, frames, atlas), readImage(join(pictures, `${id}.png`)))).toBe(0);
  }
});

it('has frames for play and for border sprites, each with its edges extruded', async () => {
  const pack = mixedPack();
  const { frames, atlas, skins, levels } = await exportJson(pack);
  const pieces = Object.values(skins[levels[0].skin].pieces).map(({ frame }) => frame);
  expect(pieces).toHaveLength(14);
  expect(Object.keys(frames)).toEqual(
    expect.arrayContaining([...pieces, ...pack.levels.flatMap((level) => kindOf(level).playArt(level, pack))]),
  );
  const same = (a, b) => largestDifference(cropBitmap(atlas, a), cropBitmap(atlas, { ...a, ...b })) === 0;
  const bleeding = Object.values(frames).filter(({ frame: { x, y, w, h } }) => {
    const [row, column] = [
      { x, y, width: w, height: 1 },
      { x: x + w - 1, y, width: 1, height: h },
    ];
    return !same(row, { y: y - 1 }) || !same(column, { x: x + w });
  });
  expect(bleeding).toEqual([]);
});

it('carries a level’s description and its kind’s fields', async () => {
  const described = { id: '001', name: '第一关', tags: ['easy'], notes: 'a "note"', width: 2, height: 1 };
  const level = createLevel(kindNamed('match3'), {
    ...described,
    properties: [{ name: 'coins', type: 'int', value: 3 }],
  });
  level.planes.mask.cells.set([0, 1]);
  expect(await exportJson(createPack('Пакет', [level]))).toMatchObject({
    format: 'tilewright-export',
    version: 1,
    name: 'Пакет',
    levels: [
      {
        ...described,
        kind: 'match3',
        properties: { coins: 3 },
        mask: [[0, 1]],
        borders: expect.arrayContaining([{ piece: 'edge-top', x: 1, y: 0 }]),
      },
    ],
  });
});

it('refuses an export that would be over 256 MB while it is still being planned', () => {
  const map = createLevel(kindNamed('terrain'), { width: 4096, height: 4096 });
  const pack = createPack(
    '',
    [...'abcdefg'].map((id) => ({ ...map, id })),
  );
  expect(() => previewExport(pack, { format: 'json' })).toThrow('pack.json: it would be over the limit of 256 MB');
});

it('holds a map’s objects, their types and its tile data', async () => {
  const pack = dungeonPack(join(folderWith({ 'cave.png': noiseImage(16, 16) }), 'cave.png'));
  const { levels, tilesets, objectTypes, frames } = await exportJson(pack);
  const [{ map, drawing, markers }] = levels;
  expect(map.layers[1].objects).toMatchObject([
    { class: 'Chest', shape: 'rectangle', properties: { loot: ['sword', 'key'], locked: true } },
    { uid: 'b', shape: 'tile' },
    { properties: { opens: { level: 'dungeon', object: 'b' } } },
    { points: [{ x: 0 }, { x: 20 }] },
  ]);
  expect(markers.map(({ type }) => type)).toEqual(['start', 'Chest', 'custom', 'custom', 'custom']);
  expect(objectTypes).toMatchObject([
    { name: 'Chest', fields: [{ type: 'list', itemType: 'string' }, { default: true }] },
  ]);

  const [floor, things] = drawing.layers;
  const water = floor.cells[0][1] - 1;
  expect(floor.tiles[water]).toEqual({ tileset: 'cave', column: 0, row: 1, orientation: 0 });
  expect(floor.animations[water].map(({ frame, duration }) => [frame in frames, duration])).toEqual([
    [true, 200],
    [true, 200],
  ]);
  expect(tilesets.cave.tiles).toMatchObject([
    { column: 0, row: 1, class: 'water', cost: 3, collision: [{ x: 1, width: 6 }] },
  ]);
  expect(things.sprites).toMatchObject([{ frame: 'cave/1-0', x: 16, y: 8, width: 8, height: 8 }]);
});

it('brings back the designer’s pictures for pieces, whatever their files are named', async () => {
  const files = { 'a/me.png': noiseImage(8, 8), 'b/Me.png': noiseImage(9, 9), 'atlas.png': noiseImage(10, 10) };
  const folder = folderWith(files);
  const images = Object.keys(files).map((name, index) => ({ id: `own${index}`, path: join(folder, name) }));
  const { game, level } = levelOf(ice, 'S#E');
  const definitions = [{ ...game, data: { ...game.data, pictures: { skater: 'own0', rock: 'own1', exit: 'own2' } } }];
  const out = await exported({ ...createPack('', [level]), definitions, images }, 'json');
  const back = importFiles([join(out, 'pack.json')]);
  expect(back).toMatchObject({ notes: [], definitions });
  expect(back.images.map(({ path }) => readImage(path))).toEqual(images.map(({ path }) => readImage(path)));
});
