import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { loadArt } from '../../../electron/files/exchange/art.ts';
import { importFiles } from '../../../electron/files/exchange/import.ts';
import { blobPatterns, edgePatterns } from '../../autotile/layouts/neighbours.ts';
import { tileRef } from '../../autotile/tile-ref.ts';
import { InputError } from '../../errors.ts';
import { gridToRows } from '../../grid/grid.ts';
import { FLIP_X } from '../../grid/orientation.ts';
import { english } from '../../messages.ts';
import { LevelEdit } from '../../pack/level-edit.ts';
import { join } from '../../paths.ts';
import { terrain } from '../../puzzles/terrain/index.ts';
import { folderWith } from '../testing/disk.ts';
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

  it('clears the flag that turns hexagonal tiles', () => {
    const flagged = tmx(layer('Ground', data(island.map((gid) => gid + 0x10000000))));
    expect(read(flagged).level).toEqual(read(islandMap).level);
  });

  it('dissolves groups, gives each tileset a layer, and says so', () => {
    const { level, notes } = read(richMap().replace('name="Props"', 'name="Props" opacity="0.5"'));
    expect(level.settings.layers.map(({ name, type, visible, opacity }) => [name, type, visible, opacity])).toEqual([
      ['Ground', 'corner', true, 1],
      ['Props/Rocks', 'tiles', true, 0.5],
      ['Props/Rocks (Trees)', 'tiles', true, 0.5],
      ['Sketch', 'tiles', false, 1],
    ]);
    expect(notes.map(english).join('\n')).toMatch(/group "Props"[^]*"Props\/Rocks" became 2 layers/);
  });

  it('takes an infinite map’s bounds from its chunks', () => {
    const { level } = read(infiniteMap);
    expect(level).toMatchObject({ width: 32, height: 32, markers: [{ x: 15, y: 0 }] });
  });

  it('reports everything that it leaves out', () => {
    const map = tmx(
      `<tileset firstgid="99" name="Loose" tilewidth="8" tileheight="8"><tile id="0"><image source="a.png"/></tile></tileset>
      ${layer('Far', data(island), 'parallaxx="0.5" tintcolor="#ff0000" offsetx="3"')}
      <imagelayer name="Sky"/>
      <objectgroup name="Things"><object x="-50" y="0"/><object x="1" y="1"><polygon points="0,0 1,1"/></object></objectgroup>`,
      { backgroundcolor: '#000000' },
    );
    const notes = read(map, tilesetFiles('<tile id="1"><animation/><objectgroup/></tile>'))
      .notes.map(english)
      .join('\n');
    for (const what of ['"Loose"', 'parallax', 'tint', 'offset of 3, 0', '"Sky"', 'background', 'animations']) {
      expect(notes).toContain(what);
    }
    expect(notes).toMatch(/collision shapes[^]*shapes and pictures of 1 object.*1 object outside/);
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
    const sand = terrain.editing.brushes(edit.level, { art }).find(({ label }) => label === 'Sand');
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
  it('puts a marker under the middle of each object', () => {
    const uid = expect.any(String);
    expect(read(richMap()).level.markers).toEqual([
      { uid, type: 'start', name: 'Hero', x: 1, y: 1, properties: [] },
      { uid, type: 'loot', name: 'Chest', x: 3, y: 2, properties: [{ name: 'gold', type: 'int', value: 5 }] },
    ]);
  });

  it('follows templates, and anchors tile objects at the bottom', () => {
    const template = '<template><object name="Pine" class="tree" gid="1" width="8" height="8"/></template>';
    const map = tmx('<objectgroup><object template="pine.tx" x="8" y="16"/></objectgroup>');
    expect(read(map, { 'pine.tx': template }).level.markers).toMatchObject([
      { type: 'tree', name: 'Pine', x: 1, y: 1 },
    ]);
  });

  it('reads every type of property', () => {
    const map = tmx(`<properties>
      <property name="a" type="float" value="2"/><property name="b" type="bool" value="false"/>
      <property name="c" type="color" value="#FFA0B0C0"/><property name="d" type="file" value="x.lua"/>
      <property name="e">two\nlines</property>
      <property name="f" type="class"><properties><property name="g" type="int" value="-3"/></properties></property>
    </properties>`);
    expect(read(map).level.properties.map(Object.values)).toEqual([
      ['a', 'float', 2],
      ['b', 'bool', false],
      ['c', 'color', '#a0b0c0'],
      ['d', 'string', 'x.lua'],
      ['e', 'string', 'two\nlines'],
      ['f.g', 'int', -3],
    ]);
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
    ['another orientation', tmx('', { orientation: 'hexagonal' }), /hexagonal maps cannot be imported/],
    ['a truncated file', islandMap.slice(0, -30), /line \d+: the XML is damaged or cut short/],
    ['an empty file', '\n', /the file is empty/],
    ['other XML', '<svg/>', /not a Tiled file/],
    ['a declared entity', `<!DOCTYPE map [<!ENTITY a "aaaa">]><map/>`, /XML entities are not supported/],
    ['a used entity', `<!DOCTYPE map [<!ENTITY a "aaaa">]><map class="&a;"/>`, /XML entities are not supported/],
    ['a size over the limit', tmx('', { width: 100_000, height: 100_000 }), /over the limit of 4096×4096/],
    ['chunks far apart', infiniteMap.replace('x="-16"', 'x="-16000000"'), /over the limit of 4096×4096/],
    ['too many layers', tmx(layer('Ground', data(island)).repeat(1025)), /limit of 1,?024 layers/],
    ['a width that is no number', tmx('', { width: 'wide' }), /width: expected number/],
    [
      'a layer of another size',
      tmx(layer('Ground', data(island)), { width: 5 }),
      /"Ground": it is 4×3, but the map is 5×3/,
    ],
    ['too few tiles', ground(data([1, 2, 3])), /"Ground": the data has 3 tiles, but its size is 4×3/],
    ['too few bytes', ground(data([1, 2, 3], 'zlib')), /12 bytes, but 4×3 tiles take 48 bytes/],
    ['a word for a tile', ground(data(island.with(5, 'x'))), /cell 1, 1: "x" is not a tile number/],
    ['an unknown tile', ground(data(island.with(6, 77))), /cell 2, 1: tile 77 is in none of the map's tilesets/],
    ['bad base64', ground('<data encoding="base64">!!</data>'), /not valid base64/],
    ['damaged zlib', ground(compressedData(deflateSync(Buffer.alloc(48)).subarray(0, -2), 'zlib')), /damaged or cut/],
    ['zlib that expands too far', ground(compressedData(deflateSync(Buffer.alloc(1e6)), 'zlib')), /expands past/],
    ['zstd that expands too far', ground(zstdOf(0, 0x38, 0x03, 0x00, 0x08, 0)), /expands past/],
    ['zstd that asks for a gigabyte', ground(zstdOf(0, 0xa0, 1, 0, 0)), /expands past/],
    ['an unknown compression', ground(compressedData(Buffer.alloc(4), 'lzma')), /"lzma" compression/],
    ['a missing tileset', islandMap.replace('shore.tsx', 'gone.tsx'), /sets\/gone\.tsx: .*does not exist/],
    ['a missing image', islandMap.replace('trees.png', 'gone.png'), /art\/gone\.png: .*does not exist/],
    ['a broken image', islandMap.replace('art/trees.png', 'map.tmx'), /the image is damaged/],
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

  it('refuses an oversized image from its header', () => {
    const image = Buffer.from(noiseImage(1, 1));
    image.writeUInt32BE(20_000, 16);
    expect(() => read(islandMap, { 'art/trees.png': image })).toThrow(/20000×1 is over the limit/);
  });
});
