import { execFileSync, spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { canInstallPackages } from '../../../cli/launcher/system-packages.ts';
import { readImage } from '../../../electron/files/exchange/art.ts';
import { loadPack } from '../../../electron/files/exchange/import.ts';
import { createPack } from '../../pack/model.ts';
import { join } from '../../paths.ts';
import { kinds } from '../../puzzles/registry.ts';
import { contentOf } from '../../testing/packs.ts';
import { exported, folderWith, readJson } from '../testing/disk.ts';
import { daubedLevel } from '../testing/levels.ts';
import { ownArtPack } from '../testing/own-art.ts';
import { largestDifference, pictureOf } from '../testing/pictures.ts';
import { infiniteMap, richMap, shoreTerrains, tilesetFiles } from '../testing/tiled-files.ts';

const options = { env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' }, stdio: 'pipe' };
const hasTiled = !spawnSync('tmxrasterizer', ['--version'], options).error;

/** Qt rounds colours to eight bits after multiplying them by alpha, once for each layer. */
const ROUNDING = 4;

function rasterize(map) {
  const picture = join(folderWith(), 'picture.png');
  execFileSync('tmxrasterizer', ['--no-smoothing', map, picture], options);
  return readImage(picture);
}

/** Has Tiled open a map and save it beside itself in the other format. */
function convert(map) {
  const [format, saved] = map.endsWith('.tmx') ? ['json', map.replace(/x$/, 'j')] : ['tmx', map.replace(/j$/, 'x')];
  execFileSync('tiled', ['--export-map', format, map, saved], options);
  return saved;
}

// Where set-up can install Tiled, its absence is a failure.
describe.runIf(hasTiled || canInstallPackages())('judged by Tiled', () => {
  describe.each(['tmx', 'tmj'])('a %s export', (format) => {
    const packs = [
      ...kinds.map((kind) => [kind.name, () => createPack('', [daubedLevel(kind, 3, { id: 'map', notes: 'a\n<b>' })])]),
      ['imported terrain', () => ownArtPack(3)],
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
    const pack = createPack('', [daubedLevel(kinds.at(-1), 1, { id: 'map' })]);
    const { wangsets } = readJson(convert(join(await exported(pack, 'tmx'), 'map.tmx'))).tilesets[0];
    expect(wangsets.map(({ type }) => type)).toEqual(['corner', 'edge', 'mixed']);
    expect(wangsets[0].colors.map(({ name, probability }) => `${name} ${probability}`)).toEqual(
      ['Water', 'Grass', 'Rock', 'Earth'].map((name) => `${name} 1`),
    );
  });

  it.each([
    ['flips, groups, tall tiles and a colour key', richMap('zstd')],
    ['chunks', infiniteMap],
    ['a translucent layer', richMap('gzip').replace('visible="0"', 'opacity="0.4"')],
    ['a layer offset by whole cells', richMap('xml').replace('name="Props"', 'name="Props" offsetx="-8" offsety="16"')],
  ])('an import with %s looks as Tiled draws it, from TMX and from TMJ', (_, text) => {
    const map = join(folderWith({ ...tilesetFiles(), 'map.tmx': text }), 'map.tmx');
    const { pack } = loadPack(map);
    expect(largestDifference(pictureOf(pack), rasterize(map))).toBeLessThanOrEqual(ROUNDING);
    expect(contentOf(loadPack(convert(map)).pack.levels[0])).toBe(contentOf(pack.levels[0]));
  });

  it.each(Object.keys(shoreTerrains))('reads %s Wang sets as Tiled does', (generation) => {
    const folder = folderWith(tilesetFiles(shoreTerrains[generation]));
    const [old, saved] = ['shore.tsx', 'shore.tsj'].map((name) => join(folder, 'sets', name));
    execFileSync('tiled', ['--export-tileset', 'json', old, saved], options);
    const tilesOf = (path) => loadPack(path).pack.tilesets[0].sets[0].tiles;
    expect(tilesOf(old)).toEqual(tilesOf(saved));
  });
});
