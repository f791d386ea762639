import { describe, expect, it } from 'vitest';
import { importFiles } from '../../../electron/files/exchange/import.ts';
import { findTiledFile } from '../../map/tiled-file.ts';
import { worldsOf } from '../../map/worlds/model.ts';
import { english } from '../../messages.ts';
import { join } from '../../paths.ts';
import { analyzeLevel } from '../../puzzles/analyze.ts';
import { contextIn } from '../../puzzles/linked-levels.ts';
import { village } from '../../puzzles/terrain/testing/worlds.ts';
import { exported, folderWith, readJson } from '../testing/disk.ts';

const MAP = `<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
  <layer id="1" name="Ground" width="2" height="2"><data encoding="csv">0,0,0,0</data></layer></map>`;
const INFINITE = `<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16" infinite="1">
  <tileset firstgid="1" source="gone.tsx"/><layer id="1" name="Ground" width="2" height="2"><data encoding="csv">
  <chunk x="-2" y="-4" width="2" height="2">1,1,1,1</chunk></data></layer></map>`;

function read(world, files = {}) {
  const folder = folderWith({ 'isle.world': JSON.stringify(world), ...files });
  const imported = importFiles([join(folder, 'isle.world')]);
  return { ...imported, name: 'Isle', notes: imported.notes.map(english) };
}

const places = ({ levels }) =>
  levels.map(({ id, settings: { place } }) => [id, place.x, place.y, place.depth ?? 0].join(' '));

describe('reading a .world', () => {
  it('places listed maps, also from other folders, and keeps each linked to its file', () => {
    const maps = [
      { fileName: 'a.tmx', x: -32, y: 0, width: 32, height: 32 },
      { fileName: 'caves\\a.tmx', x: 0, y: 16 },
    ];
    const pack = read({ maps, type: 'world' }, { 'a.tmx': MAP, 'caves/a.tmx': MAP });
    expect(places(pack)).toEqual(['a -32 0 0', 'a-2 0 16 0']);
    expect(worldsOf(pack).map(({ name }) => name)).toEqual(['isle']);
    expect(findTiledFile(pack.levels[1], pack).data.path).toMatch(/caves\/a\.tmx$/);
  });

  it('finds maps by a pattern, and leaves out what is not a map', () => {
    const patterns = [{ regexp: 'ow-(-?\\d+)-(\\d+)', multiplierX: 32, multiplierY: -32, offsetX: 8 }];
    const files = { 'ow-10-0.tmx': MAP, 'ow-2-01.tmx': MAP, 'ow--1-0.tmx': MAP, 'ow-2-01.png': '', 'other.tmx': MAP };
    expect(places(read({ patterns }, files)).sort()).toEqual([
      'ow--1-0 -24 0 0',
      'ow-10-0 328 0 0',
      'ow-2-01 72 -32 0',
    ]);
  });

  it('says which maps it left out', () => {
    const maps = ['a.tmx', 'gone.tmx', './a.tmx'].map((fileName) => ({ fileName }));
    const { levels, notes } = read({ maps, patterns: [{ regexp: '(\\d)_(\\d)' }] }, { 'a.tmx': MAP });
    expect(levels).toHaveLength(1);
    expect(notes).toEqual([
      expect.stringContaining('matches the pattern'),
      expect.stringMatching(/left out: .*gone\.tmx/),
      expect.stringContaining('more than once'),
    ]);
  });

  it.each([
    [{ type: 'world' }, /isle\.world: the world has no map to import/],
    [{ maps: [{ fileName: 'a.tmx', x: '3' }] }, /maps\[0\]\.x: /],
    [{ maps: [{ fileName: 'bad.tmx' }] }, /isle\.world: bad\.tmx: /],
    [{ patterns: [{ regexp: '(\\d+)' }] }, /patterns\[0\]: .* needs two groups/],
    [{ patterns: [{ regexp: '((' }] }, /not a regular expression/],
    [{ patterns: [{ regexp: '(.)\\.(t)' }] }, /whole numbers, but in "a\.tmx"/],
  ])('refuses %j', (world, message) => {
    expect(() => read(world, { 'a.tmx': MAP, 'bad.tmx': '<map' })).toThrow(message);
  });
});

describe('writing a .world', () => {
  it.each(['tmx', 'tmj'])('with %s maps gives back the places, doors and keys', async (format) => {
    const before = village({ at: { village: [0, 0], wood: [5, 0], cottage: [0, 0, -1], hall: [5, -4] } });
    const file = join(await exported(before, format), 'Land.world');
    expect(readJson(file).maps[1]).toEqual({ fileName: `wood.${format}`, x: 160, y: 0, width: 96, height: 64 });
    const pack = importFiles([file]);
    expect([places(pack), worldsOf(pack), pack.notes]).toEqual([places(before), worldsOf(before), []]);
    const { verdict, problems, world } = analyzeLevel(pack.levels[0], {}, contextIn(pack, pack.levels[0]));
    expect([verdict, problems, world.stops.length]).toEqual(['winnable', [], 2]);
  });

  it('keeps what Tiled’s file said, and places an infinite map by its cell 0, 0', async () => {
    const rest = {
      onlyShowAdjacentMaps: true,
      gridWidth: 64,
      properties: [{ name: 'music', type: 'string', value: 'sea' }],
    };
    const pack = read({ maps: [{ fileName: 'a.tmx', x: 320, y: 0 }], ...rest }, { 'a.tmx': INFINITE });
    // Its level begins with the block of 16×16 cells that holds the chunk.
    expect(places(pack)).toEqual(['a 64 -256 0']);
    const written = readJson(await exported(pack, 'tmx'), 'isle.world');
    expect(written).toMatchObject({ ...rest, properties: [rest.properties[0], {}], maps: [{ x: 320, y: 0 }] });
  });
});

it('the JSON export holds worlds, and where doors lead', async () => {
  const { worlds, levels } = readJson(await exported(village(), 'json'), 'pack.json');
  expect(worlds[0]).toMatchObject({ name: 'Land' });
  expect(worlds[0].maps[1]).toEqual({ level: 'wood', x: 160, y: 0, width: 96, height: 64, depth: 0 });
  expect(levels[0].map.layers.at(-1).objects[1]).toMatchObject({
    class: 'door',
    properties: { to: { level: 'hall', object: '4' }, key: { level: 'cottage', object: 'a' } },
  });
});
