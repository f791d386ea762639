import fc from 'fast-check';
import { readdirSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { previewExport } from '../../../electron/files/exchange/export.ts';
import { loadPack } from '../../../electron/files/exchange/import.ts';
import { gridToRows } from '../../grid/grid.ts';
import { createLayer } from '../../map/settings.ts';
import { english } from '../../messages.ts';
import { createLevel } from '../../pack/level.ts';
import { createPack } from '../../pack/model.ts';
import { join } from '../../paths.ts';
import { kindNamed, kinds } from '../../puzzles/registry.ts';
import { terrain } from '../../puzzles/terrain/index.ts';
import { contentOf } from '../../testing/packs.ts';
import { exported, folderWith, readJson } from '../testing/disk.ts';
import { dungeonPack } from '../testing/dungeon.ts';
import { randomlyPaintedLevel, descriptions, mixedPack } from '../testing/levels.ts';
import { ownArtPack } from '../testing/own-art.ts';
import { largestDifference, pictureOf } from '../testing/pictures.ts';
import { noiseImage } from '../testing/tiled-files.ts';
import { numberingOf } from './write/numbering.ts';

describe.each(['tmx', 'tmj'])('importing a %s export', (format) => {
  it.each(kinds)('gives back the same $name level', async (kind) => {
    const specimens = fc.array(fc.tuple(fc.nat(), descriptions), { minLength: 8, maxLength: 8 });
    const comesBack = async (drawn) => {
      const levels = drawn.map(([seed, fields], index) =>
        randomlyPaintedLevel(kind, seed, { ...fields, id: `第${index}` }),
      );
      const folder = await exported(createPack('', levels), format);
      for (const level of levels) {
        const { pack, notes } = loadPack(join(folder, `${level.id}.${format}`));
        expect(contentOf(pack.levels[0])).toBe(contentOf(level));
        expect([notes, pack.tilesets]).toEqual([[], []]);
      }
    };
    await fc.assert(fc.asyncProperty(specimens, comesBack), { numRuns: 1, endOnFailure: true });
  });

  it('gives back a level with its own sheets, composed tiles included', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const before = ownArtPack(seed);
        const { pack } = loadPack(join(await exported(before, format), `map.${format}`));
        expect(contentOf(pack.levels[0])).toBe(contentOf(before.levels[0]));
        expect(pack.tilesets.map(({ sets }) => sets)).toEqual(before.tilesets.map(({ sets }) => sets));
        expect(largestDifference(pictureOf(pack), pictureOf(before))).toBe(0);
      }),
      { numRuns: 8 },
    );
  });

  it('gives back the picture of a map from Tiled that was painted on, composed tiles included', async () => {
    const before = ownArtPack(2, true);
    const folder = await exported(before, format);
    expect(readdirSync(folder)).toContain('shore-composed-8x8.png');
    expect(largestDifference(pictureOf(loadPack(join(folder, `map.${format}`)).pack), pictureOf(before))).toBe(0);
  });

  it('gives back objects with their types and references, and tile data', async () => {
    const before = dungeonPack(join(folderWith({ 'cave.png': noiseImage(16, 16) }), 'cave.png'));
    const { pack, notes } = loadPack(join(await exported(before, format), `dungeon.${format}`));
    const { ids } = numberingOf(before.levels[0]).objects;
    const renamed = contentOf(before.levels[0]).replace(/"([a-d])"/g, (_, uid) => `"tiled-${ids.get(uid)}"`);
    expect(JSON.parse(contentOf(pack.levels[0]))).toEqual(JSON.parse(renamed));
    expect([pack.definitions[0], pack.tilesets[0].tiles, notes]).toEqual([
      before.definitions[0],
      before.tilesets[0].tiles,
      [],
    ]);
  });

  it('restores an id that could not be a file name', async () => {
    const folder = await exported(createPack('', [createLevel(terrain, { id: 'a/b' })]), format);
    expect(loadPack(join(folder, `a_b.${format}`)).pack.levels[0].id).toBe('a/b');
  });
});

describe('edits made in Tiled', () => {
  async function edited(level, change) {
    const path = join(await exported(createPack('', [level]), 'tmj'), `${level.id}.tmj`);
    const map = readJson(path);
    change(map);
    writeFileSync(path, JSON.stringify(map));
    const { pack, notes } = loadPack(path);
    return { pack, level: pack.levels[0], notes: notes.map(english), map };
  }

  const earth = () => createLevel(terrain, { width: 3, height: 2 });
  const solidWater = ({ tilesets }) => tilesets[0].wangsets[0].colors[0].tile + 1;

  it('change the terrain under the tiles', async () => {
    const { level } = await edited(earth(), (map) => (map.layers[0].data[0] = solidWater(map)));
    expect(gridToRows(level.planes.ground)).toEqual([
      [0, 0, 3, 3],
      [0, 0, 3, 3],
      [3, 3, 3, 3],
    ]);
  });

  it('come back tile for tile, whatever they are', async () => {
    const changes = fc.array(fc.tuple(fc.nat(3), fc.nat(15), fc.oneof(fc.constant(0), fc.nat(270))), { minLength: 5 });
    await fc.assert(
      fc.asyncProperty(fc.nat(), changes, async (seed, cells) => {
        const { pack, level, map } = await edited(randomlyPaintedLevel(terrain, seed), ({ layers }) => {
          for (const [index, cell, gid] of cells) layers[index].data[cell] = gid;
        });
        const again = readJson(await exported(pack, 'tmj'), `${level.id}.tmj`);
        expect(again.layers.map(({ data }) => data)).toEqual(map.layers.map(({ data }) => data));
      }),
      { numRuns: 3, endOnFailure: true },
    );
  });

  it('keep renamed, hidden and duplicated layers', async () => {
    const { level } = await edited(earth(), ({ layers }) =>
      layers.push({ ...layers[0], name: 'Copy', visible: false }),
    );
    expect(level.settings.layers.at(-1)).toMatchObject({
      id: 'ground-2',
      name: 'Copy',
      type: 'corner',
      visible: false,
    });
  });

  it('may resize the map', async () => {
    const { level, notes } = await edited(earth(), (map) => {
      map.height = 1;
      for (const layer of map.layers) Object.assign(layer, { height: 1, data: layer.data.slice(0, 3) });
      map.layers[0].data.fill(solidWater(map));
    });
    expect(gridToRows(level.planes.ground)).toEqual([Array(4).fill(0), Array(4).fill(0)]);
    expect(notes[0]).toMatch(/"Ground" was rebuilt from its tiles/);
  });

  it('make a new sheet of the built-in one when they change its Wang sets', async () => {
    const { pack } = await edited(earth(), ({ tilesets }) => (tilesets[0].wangsets[0].colors[0].name = 'Lava'));
    expect(pack.tilesets[0].sets[0].terrains[0].name).toBe('Lava');
    expect(pack.levels[0].settings.layers[0]).toMatchObject({
      tileset: pack.tilesets[0].id,
      costs: [null, 1, null, 1],
    });
  });

  it('make a new sheet of the built-in one when they redraw its image', async () => {
    const folder = await exported(createPack('', [earth()]), 'tmj');
    const [{ image, imagewidth, imageheight }] = readJson(folder, '001.tmj').tilesets;
    writeFileSync(join(folder, image), noiseImage(imagewidth, imageheight));
    expect(loadPack(join(folder, '001.tmj')).pack.images).toMatchObject([{ path: join(folder, image) }]);
  });

  it('are reported for a board, whose tiles are only a picture', async () => {
    const board = randomlyPaintedLevel(kindNamed('match3'), 1);
    const { level, notes, map } = await edited(board, ({ layers }) => (layers[0].data[0] = 1));
    expect(contentOf(level)).toBe(contentOf(board));
    expect(notes).toEqual([expect.stringContaining(`Changes made in Tiled to "${map.layers[0].name}" were left out`)]);
  });
});

it('keeps apart the images of sheets whose ids differ only in case', () => {
  const own = ownArtPack(1);
  const tilesets = own.tilesets.map((sheet, index) => ({ ...sheet, id: ['Shore', 'shore'][index] }));
  const layers = tilesets.map((sheet, index) => createLayer(`layer-${index}`, sheet.name, sheet));
  const levels = [createLevel(terrain, { settings: { cell: { width: 8, height: 8 }, layers } })];
  const { files } = previewExport({ ...own, tilesets, levels }, { format: 'tmx' });
  expect(files).toEqual(['001.tmx', 'shore-8x8.png', 'shore-8x8-2.png']);
});

it('writes only what the engines’ loaders accept', async () => {
  const pack = mixedPack();
  const folder = await exported(pack, 'tmj');
  for (const { id } of pack.levels) {
    const { infinite, layers, tilesets, width, height } = readJson(folder, `${id}.tmj`);
    expect(infinite).toBe(false);
    for (const tileset of tilesets) {
      const { columns, tilewidth, spacing, margin } = tileset;
      expect(tileset.imagewidth).toBe(columns * (tilewidth + spacing) - spacing + 2 * margin);
      expect(tileset.image).not.toContain('/');
    }
    for (const layer of layers.filter(({ type }) => type !== 'objectgroup')) {
      expect(layer).toMatchObject({ type: 'tilelayer', visible: expect.any(Boolean), opacity: expect.any(Number) });
      expect(layer.data).toHaveLength(width * height);
      const tilesetOf = (gid) => tilesets.findLast(({ firstgid }) => firstgid <= (gid & 0x0fffffff));
      expect(new Set(layer.data.filter(Boolean).map(tilesetOf)).size).toBeLessThanOrEqual(1);
    }
  }
});
