import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { loadArt } from '../../../electron/files/exchange/art.ts';
import { importFiles } from '../../../electron/files/exchange/import.ts';
import { blobPatterns, edgePatterns } from '../../autotile/layouts/neighbours.ts';
import { tileRef } from '../../autotile/tile-ref.ts';
import { InputError } from '../../errors.ts';
import { gridToRows } from '../../grid/grid.ts';
import { FLIP_X } from '../../grid/orientation.ts';
import { placedLayers } from '../../map/layer-tree.ts';
import { allMarkers } from '../../map/level-objects.ts';
import { sheetReader } from '../../map/planes.ts';
import { english } from '../../messages.ts';
import { LevelEdit } from '../../pack/level-edit.ts';
import { join } from '../../paths.ts';
import { terrain } from '../../puzzles/terrain/index.ts';
import { folderWith } from '../testing/disk.ts';
import { fullMapFiles } from '../testing/full-map.ts';
import { compressedData, data, encodings, infiniteMap, island, layer, noiseImage } from '../testing/tiled-files.ts';
import { richMap, shoreTerrains, tilesetFiles, tmx } from '../testing/tiled-files.ts';

function read(map, files = {}, name = 'map.tmx') {
  const imported = importFiles([join(folderWith({ ...tilesetFiles(), [name]: map, ...files }), name)]);
  return { ...imported, level: imported.levels[0] };
}

const islandMap = tmx(layer('Ground', data(island)));
const islandCorners = [
  [0, 0, 0, 0, 0],
  [0, 1, 1, 1, 0],
  [0, 1, 1, 1, 0],
  [0, 0, 0, 0, 0],
];

describe('layers', () => {
  it.each(encodings)('reads %s data', (encoding) => {
    const { level } = read(tmx(layer('Ground', data(island, encoding))));
    expect(gridToRows(level.planes['ground.imported'])[1]).toEqual([
      tileRef(2, 1),
      tileRef(3, 3),
      tileRef(3, 3),
      tileRef(2, 1, FLIP_X),
    ]);
  });

  it('keeps groups, and the tilesets of a layer together', () => {
    const { level, notes } = read(richMap().replace('name="Props"', 'name="Props" opacity="0.5"'));
    expect(
      placedLayers(level.settings).map(({ layer, visible, opacity }) => [layer.name, layer.type, visible, opacity]),
    ).toEqual([
      ['Ground', 'corner', true, 1],
      ['Rocks', 'tiles', true, 0.5],
      ['Props', 'group', true, 0.5],
      ['Sketch', 'tiles', false, 1],
      ['Things', 'objects', false, 1],
    ]);
    expect([1, 8].map(sheetReader(level, level.settings.layers[2]))).toEqual(['Shore', 'Trees']);
    expect(notes).toEqual([]);
  });

  it('takes an infinite map’s bounds from its chunks', () => {
    const imported = read(infiniteMap);
    expect(imported.level).toMatchObject({ width: 32, height: 32, settings: { origin: { x: -16, y: -32 } } });
    expect(allMarkers(imported.level, imported)).toMatchObject([{ x: 15, y: 0 }]);
  });

  it.each([
    [
      'a stale tile',
      tmx(layer('Ground', data(island.with(6, 77)))),
      /"Ground" has 1 cell with a tile that no tileset has, such as 77/,
    ],
    ['a missing image', islandMap.replace('trees.png', 'gone.png'), /art\/gone\.png: .*does not exist/],
    ['a missing tileset', islandMap.replace('shore.tsx', 'gone.tsx'), /sets\/gone\.tsx: .*does not exist/],
    [
      'a missing template',
      tmx('<objectgroup><object template="a.tx"/><object template="a.tx"/></objectgroup>'),
      /a\.tx: .*does not exist/,
    ],
    ['a broken image', islandMap.replace('art/trees.png', 'map.tmx'), /the image is damaged/],
    ['an unknown orientation', tmx('', { orientation: 'oblique' }), /"oblique" is kept/],
    ['a blend mode', tmx(layer('Ground', data(island), 'mode="add"')), /blend mode of the layer "Ground" is kept/],
  ])('warns of %s', (_, map, warning) => {
    expect(read(map).notes.map(english)).toEqual([expect.stringMatching(warning)]);
  });
});

describe('Wang sets', () => {
  it.each(Object.keys(shoreTerrains))('makes terrain of %s ones, through flipped tiles too', (generation) => {
    const { level, tilesets } = read(islandMap, tilesetFiles(shoreTerrains[generation]));
    expect(tilesets[0].sets[0].terrains.map(({ name }) => name)).toEqual(['Sea', 'Sand']);
    expect(gridToRows(level.planes.ground)).toEqual(islandCorners);
  });

  it('keeps the original tiles until they are painted over', () => {
    const imported = read(islandMap);
    const art = loadArt(imported);
    const edit = new LevelEdit(terrain, imported.level);
    const area = { x: 0, y: 0, width: 1, height: 1 };
    const sand = terrain.editing.brushes(edit.level, { art }).find(({ label }) => english(label) === 'Sand');
    sand.paint(edit, area, { origin: area, mirror: 0 });
    const { keyAt } = terrain.scene(edit.level, art, 'finished').layers[0];
    expect([keyAt(0, 0), keyAt(1, 0), keyAt(3, 1)]).toEqual([tileRef(3, 3), tileRef(1, 3), tileRef(2, 1, FLIP_X)]);
  });

  it.each([
    ['edge', 'edge', edgePatterns],
    ['mixed', 'blob', blobPatterns],
  ])('reads a lone tileset with a set of type %s as %s tiles', (type, ours, patterns) => {
    const wangtiles = patterns.map((bits, tileid) => ({
      tileid,
      wangid: Array.from({ length: 8 }, (_, place) => (bits >> place) & 1),
    }));
    const wangsets = [{ name: 'Wall', type, colors: [{ name: 'Stone' }], wangtiles }];
    const tileset = { image: 'w.png', tilewidth: 2, tileheight: 2, wangsets, tiles: [{ id: 1, probability: 0.5 }] };
    const { levels, tilesets } = read(JSON.stringify(tileset), { 'w.png': noiseImage(16, 16) }, 'walls.tsj');
    const [set] = tilesets[0].sets;
    expect([levels, set.type, set.tiles[1].weight]).toEqual([[], ours, 0.5]);
    expect(set.tiles.map(({ neighbours }) => neighbours)).toEqual(patterns);
  });
});

describe('objects and properties', () => {
  const full = () => importFiles([join(folderWith(fullMapFiles()), 'maps/full.tmx')]);

  it('counts each object as a marker on the cell under its middle', () => {
    const imported = read(richMap());
    expect(allMarkers(imported.level, imported)).toEqual([
      { uid: 'tiled-1', type: 'start', name: 'Hero', x: 1, y: 1, properties: [] },
      {
        uid: 'tiled-2',
        type: 'loot',
        name: 'Chest',
        x: 3,
        y: 2,
        properties: [{ name: 'gold', type: 'int', value: 5 }],
      },
    ]);
  });

  it('reads every shape, and what instances inherit from their templates', () => {
    const chest = { shape: 'tile', name: 'Chest', class: 'loot', tile: { tileset: 'Ground', column: 0, row: 1 } };
    expect(full().levels[0].settings.layers.at(-1).objects).toMatchObject([
      { shape: 'rectangle', class: 'door', x: 1.5, rotation: 30 },
      { shape: 'point', class: 'lever', hidden: true },
      { shape: 'capsule', opacity: 0.5 },
      { shape: 'path', points: [{ x: 0 }, { y: -2.5 }, { x: 8 }] },
      { shape: 'text', text: 'two\nlines', style: { font: 'Serif', color: '#ff0000', wrap: true, across: 'center' } },
      { shape: 'tile', tile: { tileset: 'Props' }, align: 'center', flipX: true },
      { ...chest, rotation: 90, properties: [{ value: 5 }, { value: true }] },
      { ...chest, rotation: 0, properties: [{ value: true }, { value: 9 }] },
    ]);
  });

  it('reads every type of property', () => {
    expect(full().levels[0].properties.map(Object.values)).toEqual([
      ['boss', 'object', { object: 'tiled-7' }],
      ['dark', 'bool', true],
      ['fog', 'color', '#a0b0c080'],
      ['gone', 'object', { object: 'tiled-33' }],
      ['mood', 'string', 'grim', 'Mood'],
      ['none', 'color', ''],
      ['poem', 'string', 'one\ntwo'],
      ['script', 'file', '../run.lua'],
      [
        'spawn',
        'class',
        [
          { name: 'rate', type: 'float', value: 2 },
          { name: 'tint', type: 'color', value: '#000000' },
        ],
        'Spawn',
      ],
      [
        'waves',
        'list',
        [
          { type: 'int', value: 3 },
          { type: 'string', value: 'last' },
        ],
      ],
      ['wind', 'string', '1;2'],
    ]);
  });

  it('reads the JSON of Tiled 1.0', () => {
    const tileset = {
      firstgid: 1,
      image: 'art/trees.png',
      tilewidth: 8,
      tileheight: 8,
      tiles: { 1: { type: 'wall' } },
      tileproperties: { 2: { hard: true } },
    };
    const size = { width: 1, height: 1, tilewidth: 8, tileheight: 8 };
    const map = {
      ...size,
      layers: [],
      tilesets: [tileset],
      properties: { speed: 2 },
      propertytypes: { speed: 'float' },
    };
    const { level, tilesets } = read(JSON.stringify(map), {}, 'map.json');
    expect(level.properties).toEqual([{ name: 'speed', type: 'float', value: 2 }]);
    expect(tilesets[0].tiles).toMatchObject({
      '1,0': { class: 'wall' },
      '2,0': { properties: [{ name: 'hard', value: true }] },
    });
  });
});

it('reads a file with a byte-order mark, CRLF and a DOCTYPE as it reads a clean one', () => {
  const saved = `\ufeff${richMap().replace('<map', '<!DOCTYPE map SYSTEM "map.dtd">\n<map').replaceAll('\n', '\r\n')}`;
  expect(read(saved).level).toEqual(read(richMap()).level);
});

describe('bad input', () => {
  const ground = (content) => tmx(layer('Ground', content));
  const zstdOf = (...bytes) => compressedData(Buffer.from([0x28, 0xb5, 0x2f, 0xfd, ...bytes]), 'zstd');
  const deep = (open, close) => open.repeat(20_000) + close.repeat(20_000);

  it.each([
    ['a truncated file', islandMap.slice(0, -30), /line \d+: the XML is damaged or cut short/],
    ['an empty file', '\n', /the file is empty/],
    ['other XML', '<svg/>', /not a Tiled file/],
    ['a declared entity', `<!DOCTYPE map [<!ENTITY a "aaaa">]><map/>`, /XML entities are not supported/],
    ['a used entity', `<!DOCTYPE map [<!ENTITY a "aaaa">]><map class="&a;"/>`, /XML entities are not supported/],
    ['a size over the limit', tmx('', { width: 100_000, height: 100_000 }), /over the limit of 4096×4096/],
    ['chunks far apart', infiniteMap.replace('x="-16"', 'x="-16000000"'), /over the limit of 4096×4096/],
    ['too many layers', tmx(layer('Ground', data(island)).repeat(1025)), /limit of 1,?024 layers/],
    ['a width that is no number', tmx('', { width: 'wide' }), /width: expected number/],
    ['too few tiles', ground(data([1, 2, 3])), /"Ground": the data has 3 tiles, but its size is 4×3/],
    ['too few bytes', ground(data([1, 2, 3], 'zlib')), /12 bytes, but 4×3 tiles take 48 bytes/],
    ['a word for a tile', ground(data(island.with(5, 'x'))), /cell 1, 1: "x" is not a tile number/],
    [
      'a tile before the first tileset',
      islandMap.replace('firstgid="1"', 'firstgid="6"'),
      /cell 0, 0: tile 5 is in none/,
    ],
    ['bad base64', ground('<data encoding="base64">!!</data>'), /not valid base64/],
    ['damaged zlib', ground(compressedData(deflateSync(Buffer.alloc(48)).subarray(0, -2), 'zlib')), /damaged or cut/],
    ['zlib that expands too far', ground(compressedData(deflateSync(Buffer.alloc(1e6)), 'zlib')), /expands past/],
    ['zstd that expands too far', ground(zstdOf(0, 0x38, 0x03, 0x00, 0x08, 0)), /expands past/],
    ['zstd that asks for a gigabyte', ground(zstdOf(0, 0xa0, 1, 0, 0)), /expands past/],
    ['an unknown compression', ground(compressedData(Buffer.alloc(4), 'lzma')), /"lzma" compression/],
    ['endless groups', tmx(deep('<group>', '</group>')), /nested too deeply/],
  ])('refuses %s', (_, map, message) => {
    expect(() => read(map)).toThrow(InputError);
    expect(() => read(map)).toThrow(message);
  });

  it('refuses JSON that is not Tiled’s, or is endlessly nested', () => {
    expect(() => read('{"levels": []}', {}, 'pack.json')).toThrow(/not a Tiled map or tileset/);
    const groups = deep('{"type":"group","layers":[', ']}');
    const map = `{"width":1,"height":1,"tilewidth":1,"tileheight":1,"layers":[${groups}]}`;
    expect(() => read(map, {}, 'map.tmj')).toThrow(/nested too deeply/);
  });

  it('refuses an oversized image, from its header', () => {
    const image = Buffer.from(noiseImage(1, 1));
    image.writeUInt32BE(20_000, 16);
    expect(() => read(islandMap, { 'art/trees.png': image })).toThrow(/20000×1 is over the limit/);
  });
});
