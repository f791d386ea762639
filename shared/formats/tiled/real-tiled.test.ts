import { readdirSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readImage } from '../../../electron/files/exchange/art.ts';
import { loadPack } from '../../../electron/files/exchange/import.ts';
import { encodePng } from '../../../electron/files/exchange/png-encoder.ts';
import { cropBitmap } from '../../draw/bitmap.ts';
import { createPack } from '../../pack/model.ts';
import { join } from '../../paths.ts';
import { builtInKinds } from '../../puzzles/registry.ts';
import { contentOf } from '../../testing/packs.ts';
import { exported, folderWith, readJson } from '../testing/disk.ts';
import { dungeonPack } from '../testing/dungeon.ts';
import { fullMap, fullMapFiles, groundTileset } from '../testing/full-map.ts';
import { randomlyPaintedLevel } from '../testing/levels.ts';
import { ownArtPack } from '../testing/own-art.ts';
import { largestDifference, pictureOf } from '../testing/pictures.ts';
import { asTiledReads, convert, needsTiled, rasterize, runTiled } from '../testing/real-tiled.ts';
import {
  data,
  infiniteMap,
  island,
  layer,
  noiseImage,
  richMap,
  shoreTerrains,
  tilesetFiles,
  tmx,
} from '../testing/tiled-files.ts';

/** Qt rounds colours to eight bits after multiplying them by alpha, once for each layer. */
const ROUNDING = 4;

describe.runIf(needsTiled)('judged by Tiled', () => {
  describe.each(['tmx', 'tmj'])('a %s export', (format) => {
    const packs = [
      ...builtInKinds.map((kind) => [
        kind.name,
        () => createPack('', [randomlyPaintedLevel(kind, 3, { id: 'map', notes: 'a\n<b>' })]),
      ]),
      ['terrain with its own sheets', () => ownArtPack(3)],
    ];

    it.each(packs)('of %s looks like the PNG export, and survives being saved by Tiled', async (_, makePack) => {
      const pack = makePack();
      const map = join(await exported(pack, format), `map.${format}`);
      const ours = readImage(join(await exported(pack, 'png'), 'map.png'));
      expect(largestDifference(rasterize(map), ours)).toBeLessThanOrEqual(ROUNDING);

      const { pack: saved, notes } = loadPack(convert(map));
      expect(notes).toEqual([]);
      expect(contentOf(saved.levels[0])).toBe(contentOf(pack.levels[0]));
    });
  });

  it('keeps Wang sets that Tiled can paint with', async () => {
    const pack = createPack('', [randomlyPaintedLevel(builtInKinds.at(-1), 1, { id: 'map' })]);
    const { wangsets } = readJson(convert(join(await exported(pack, 'tmx'), 'map.tmx'))).tilesets[0];
    expect(wangsets.map(({ type }) => type)).toEqual(['corner', 'edge', 'mixed']);
    expect(wangsets[0].colors.map(({ name, probability }) => `${name} ${probability}`)).toEqual(
      ['Water', 'Grass', 'Rock', 'Earth'].map((name) => `${name} 1`),
    );
  });

  const hexagonal = { orientation: 'hexagonal', hexsidelength: 4, staggeraxis: 'x', staggerindex: 'even' };
  const sky = '<imagelayer name="Sky" offsetx="20" offsety="-3"><image source="art/trees.png"/></imagelayer>';
  const pine = '<objectgroup><object id="1" gid="21" x="16" y="8" width="12" height="20"/></objectgroup>';

  it.each([
    ['flips, groups, tall tiles and a colour key', richMap('gzip')],
    ['chunks', infiniteMap],
    ['a translucent, tinted layer', richMap('base64').replace('visible="0"', 'opacity="0.4" tintcolor="#ff8040"')],
    ['an offset group', richMap('xml').replace('name="Props"', 'name="Props" offsetx="-7" offsety="16"')],
    ['an image layer and a tile object', tmx(layer('Ground', data(island)) + sky + pine)],
    [
      'the same on diamonds',
      tmx(layer('Ground', data(island)) + sky + pine, { orientation: 'isometric', tilewidth: 16 }),
    ],
    // With any other height, Tiled 1.8 cuts off part of such a map.
    [
      'chunks of diamonds',
      infiniteMap
        .replace('orthogonal', 'isometric')
        .replace('height="3"', 'height="16"')
        .replace(/y="-(16|32)"/g, 'y="0"')
        .replace('</map>', `${sky}${pine}</map>`),
    ],
    [
      'chunks of staggered diamonds',
      infiniteMap.replace('"orthogonal"', '"staggered" staggeraxis="y" staggerindex="odd"'),
    ],
    ['hexagons', tmx(layer('Ground', data(island)) + pine, hexagonal)],
    ['a layer of another size', tmx(layer('Ground', data(island), 'x="1" y="1"'), { width: 3, height: 5 })],
  ])('an import with %s looks as Tiled draws it, and goes back as it came', async (_, text) => {
    const map = join(folderWith({ ...tilesetFiles(), 'map.tmx': text }), 'map.tmx');
    const { pack } = loadPack(map);
    expect(largestDifference(pictureOf(pack), rasterize(map))).toBeLessThanOrEqual(ROUNDING);
    expect(asTiledReads(join(await exported(pack, 'tmx'), 'map.tmx'))).toEqual(asTiledReads(map));
  });

  // Tiled 1.8 draws the whole image for such a tile, so it is given each part as an image of its own.
  it('draws a tile that is part of its image as Tiled draws that part', () => {
    const area = { x: 3, y: 5, width: 6, height: 9 };
    const mapWith = (tile, image) => `<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">
      <tileset firstgid="1" name="Parts" tilewidth="6" tileheight="9"><tile id="0" ${tile}><image source="${image}"/></tile></tileset>
      ${layer('Ground', data(island.map((_, at) => at % 2)))}
      <objectgroup><object id="1" gid="1" x="16" y="20" width="12" height="18"/></objectgroup></map>`;
    const folder = folderWith({
      'atlas.png': noiseImage(20, 20),
      'parts.tmx': mapWith('x="3" y="5" width="6" height="9"', 'atlas.png'),
      'cut.tmx': mapWith('', 'cut.png'),
    });
    writeFileSync(join(folder, 'cut.png'), encodePng(cropBitmap(readImage(join(folder, 'atlas.png')), area)));
    const { pack } = loadPack(join(folder, 'parts.tmx'));
    expect(largestDifference(pictureOf(pack), rasterize(join(folder, 'cut.tmx')))).toBe(0);
  });

  it('draws images that lie inside the map, keeps them there in XML, and makes files of them for JSON', async () => {
    const inside = (seed) =>
      `<image format="png"><data encoding="base64">\n${Buffer.from(noiseImage(16, 8, seed)).toString('base64')}\n</data></image>`;
    const mapWith = (image) => `<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">
      <tileset firstgid="1" name="Sheet" tilewidth="8" tileheight="8">${image(1)}</tileset>
      <tileset firstgid="3" name="Pictures" tilewidth="16" tileheight="8"><tile id="0">${image(2)}</tile></tileset>
      ${layer('Ground', data([1, 2, 0, 0, 3, 0, 0, 2, 0, 0, 0, 1]))}</map>`;
    const folder = folderWith({
      'map.tmx': mapWith(inside),
      'linked.tmx': mapWith((seed) => `<image source="${seed}.png"/>`),
      '1.png': noiseImage(16, 8, 1),
      '2.png': noiseImage(16, 8, 2),
    });
    // Tiled 1.8 draws no sheet that lies inside its map, so it is given the same images as files.
    const expected = rasterize(join(folder, 'linked.tmx'));
    const { pack, notes } = loadPack(join(folder, 'map.tmx'));
    expect([notes, largestDifference(pictureOf(pack), expected)]).toEqual([[], 0]);
    const [asXml, asJson] = [await exported(pack, 'tmx'), await exported(pack, 'tmj')];
    expect([readdirSync(asXml).length, readdirSync(asJson).length]).toEqual([1, 3]);
    expect(largestDifference(pictureOf(loadPack(join(asXml, 'map.tmx')).pack), expected)).toBe(0);
    expect(largestDifference(rasterize(join(asJson, 'map.tmj')), expected)).toBe(0);
  });

  it('reads a map with one of everything the same, from either format to either', async () => {
    const map = join(
      folderWith({ ...fullMapFiles(), 'sets/ground.tsx': groundTileset.replace(' id="2">', '>') }),
      'maps/full.tmx',
    );
    // Tiled 1.8 has no lists, and changes the colours of a class that it does not know when it converts a map.
    // It also reads no id of a collision layer from JSON.
    writeFileSync(
      map,
      fullMap.replace(/<property name="waves"[^]*?<\/property>/, '').replace(/<property name="tint".*/, ''),
    );
    const converted = convert(map);
    const [asXml, asJson] = [map, converted].map(asTiledReads);
    const exportOf = async (source, format) =>
      asTiledReads(join(await exported(loadPack(source).pack, format), `full.${format}`));
    expect(await exportOf(map, 'tmx')).toEqual(asXml);
    expect(await exportOf(map, 'tmj')).toEqual(asJson);
    expect(await exportOf(converted, 'tmj')).toEqual(asJson);
    expect(await exportOf(converted, 'tmx')).toEqual(asXml);
  });

  it('exports JSON that came with links and compressed data without them, for Phaser', async () => {
    const folder = folderWith({ ...tilesetFiles(), 'map.tmx': richMap('zlib') });
    const source = convert(join(folder, 'map.tmx'));
    expect(readJson(source)).toMatchObject({ tilesets: [{ source: 'sets/shore.tsx' }, {}] });
    expect(readJson(source).layers[0].compression).toBe('zlib');
    const map = join(await exported(loadPack(source).pack, 'tmj'), 'map.tmj');
    expect(readJson(map).tilesets).toMatchObject([{ name: 'Shore', image: 'берег.png' }, { name: 'Trees' }]);
    expect(readJson(map).layers[0].data).toEqual(island);
    expect(asTiledReads(map)).toEqual(asTiledReads(source));
  });

  it('finds the objects, animations and collision of a map that was made here', async () => {
    const pack = dungeonPack(join(folderWith({ 'cave.png': noiseImage(16, 16) }), 'cave.png'));
    const { layers, tilesets } = asTiledReads(join(await exported(pack, 'tmx'), 'dungeon.tmx'));
    const [chest, door, lever, patrol] = layers[1].objects;
    const valuesOf = ({ properties }) => Object.fromEntries(properties.map(({ name, value }) => [name, value]));
    expect([chest.type, valuesOf(chest)]).toMatchObject(['Chest', { loot: '["sword","key"]', locked: true }]);
    expect([door.gid, valuesOf(lever).opens, patrol.polyline[1]]).toEqual([2, door.id, { x: 20, y: 4 }]);
    expect(tilesets[0].tiles).toMatchObject([
      {
        id: 2,
        type: 'water',
        animation: [{ tileid: 2, duration: 200 }, { tileid: 3 }],
        objectgroup: { objects: [{ x: 1, width: 6 }] },
      },
    ]);
  });

  it.each(Object.keys(shoreTerrains))('reads %s Wang sets as Tiled does', (generation) => {
    const folder = folderWith(tilesetFiles(shoreTerrains[generation]));
    const [old, saved] = ['shore.tsx', 'shore.tsj'].map((name) => join(folder, 'sets', name));
    runTiled('--export-tileset', 'json', old, saved);
    const tilesOf = (path) => loadPack(path).pack.tilesets[0].sets[0].tiles;
    expect(tilesOf(old)).toEqual(tilesOf(saved));
  });
});
