import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { readImage } from '../../../electron/files/exchange/art.ts';
import { loadPack } from '../../../electron/files/exchange/import.ts';
import { english } from '../../messages.ts';
import { join } from '../../paths.ts';
import { analyzeLevel } from '../../puzzles/analyze.ts';
import { readPack, writePack } from '../../puzzles/pack-file.ts';
import { checkTileIds } from '../../puzzles/terrain/check-tile-ids.ts';
import { exported, folderWith, readJson } from '../testing/disk.ts';
import { largestDifference } from '../testing/pictures.ts';
import { asTiledReads, needsTiled, rasterize } from '../testing/real-tiled.ts';

const cases = join(fileURLToPath(new URL('../../../fixtures/tiled', import.meta.url)));

/** A copy of the case's map, and its pack after that was saved and opened. */
function open(name) {
  const folder = folderWith();
  cpSync(join(cases, name), folder, { recursive: true });
  const map = join(
    folder,
    readdirSync(folder).find((file) => file.endsWith('.tmx')),
  );
  const { pack, notes } = loadPack(map);
  return { map, id: pack.levels[0].id, pack: readPack(writePack(pack)), notes: notes.map(english) };
}

describe.runIf(needsTiled)('judged by Tiled', () => {
  it.each(readdirSync(cases))('%s keeps its data', async (name) => {
    const { map, id, pack } = open(name);
    expect(asTiledReads(join(await exported(pack, 'tmx'), `${id}.tmx`))).toEqual(asTiledReads(map));
  });

  const drawn = [
    'animation-first-frame',
    'big-tile-left-down',
    'image-collection',
    'isometric',
    'layer-offset',
    'object-shapes',
    'old-layer-xy',
    'split-layer',
    'tall-tile-in-phaser',
  ];

  it.each(drawn)('%s keeps its picture', async (name) => {
    const { map, id, pack } = open(name);
    // Shapes are data for a game, which our pictures leave out.
    writeFileSync(map, readFileSync(map, 'utf8').replace(/<object (?![^>]*gid)/g, '<object visible="0" '));
    expect(largestDifference(readImage(join(await exported(pack, 'png'), `${id}.png`)), rasterize(map))).toBe(0);
  });
});

it('keeps the classes that Tiled 1.8 cannot see', async () => {
  const { map, id, pack } = open('classes-dropped');
  const classesIn = (path) => readFileSync(path, 'utf8').match(/ class="[^"]+"/g);
  expect(classesIn(join(await exported(pack, 'tmx'), `${id}.tmx`))).toEqual(classesIn(map));
});

it('puts aligned tile objects on the cells where Tiled draws them', async () => {
  const { markers } = readJson(await exported(open('object-wrong-cell').pack, 'json'), 'pack.json').levels[0];
  expect(markers).toMatchObject([
    { type: 'start', x: 1, y: 0 },
    { x: 2, y: 1 },
  ]);
});

it('checks for tiles that their tileset does not have', () => {
  const check = (name) => {
    const { pack } = open(name);
    const sizes = new Map(pack.images.map(({ id, path }) => [id, readImage(path)]));
    return checkTileIds(pack.levels[0], pack, sizes).map(({ code, message, cells }) => [code, english(message), cells]);
  };
  expect(check('stale-tile-id')).toEqual([['stale-tile', expect.stringContaining('1 tile is not in'), [[3, 3]]]]);
  for (const name of ['split-layer', 'image-collection', 'object-shapes']) expect(check(name)).toEqual([]);
});

it('finds no way through a wall of tiles with collision shapes', () => {
  const { pack } = open('tile-data');
  expect(analyzeLevel(pack.levels[0], {}, pack).verdict).toBe('unwinnable');
});

it.each([
  ['stale-tile-id', /1 cell with a tile that no tileset has/],
  ['unused-image-missing', /gone\.png.*does not exist/],
])('opens %s with a warning, and exports it', async (name, warning) => {
  const { pack, notes } = open(name);
  expect(notes).toEqual([expect.stringMatching(warning)]);
  for (const format of ['png', 'json', 'tmj']) expect(readdirSync(await exported(pack, format))).not.toEqual([]);
});
