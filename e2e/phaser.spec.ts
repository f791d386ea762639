import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { readImage } from '../electron/files/exchange/art.ts';
import { runExport } from '../electron/files/exchange/export.ts';
import { decodeImage } from '../electron/files/exchange/image-decoder.ts';
import { importFiles } from '../electron/files/exchange/import.ts';
import { dungeonPack } from '../shared/formats/testing/dungeon.ts';
import { randomlyPaintedLevel } from '../shared/formats/testing/levels.ts';
import { largestDifference } from '../shared/formats/testing/pictures.ts';
import { noiseImage } from '../shared/formats/testing/tiled-files.ts';
import type { Pack } from '../shared/pack/model.ts';
import { kinds } from '../shared/puzzles/registry.ts';
import { expect, test } from './app.ts';
import { afterFirstFrame, jsonRecipe, tmjRecipe, withPhaser } from './support/phaser.ts';

/** A canvas rounds colours to eight bits after multiplying them by alpha, once for each layer. */
const ROUNDING = 4;

const tiledMaps = ['tall-tile-in-phaser/tall.tmx', 'image-collection/map.tmx', 'split-layer/map.tmx'].map((name) =>
  join(import.meta.dirname, '../fixtures/tiled', name),
);

/** A map in JSON whose tileset is a file of its own, and whose data is compressed. Phaser reads neither. */
function linkedMapIn(folder: string): string {
  const size = { width: 2, height: 2 };
  const tileSize = { tilewidth: 8, tileheight: 8 };
  const data = deflateSync(Uint32Array.of(1, 2, 0, 4)).toString('base64');
  const layer = { type: 'tilelayer', name: 'Ground', ...size, encoding: 'base64', compression: 'zlib', data };
  const map = { ...size, ...tileSize, tilesets: [{ firstgid: 1, source: 'noise.tsj' }], layers: [layer] };
  writeFileSync(join(folder, 'noise.png'), noiseImage(16, 16));
  writeFileSync(join(folder, 'noise.tsj'), JSON.stringify({ name: 'Noise', image: 'noise.png', ...tileSize }));
  writeFileSync(join(folder, 'linked.tmj'), JSON.stringify(map));
  return join(folder, 'linked.tmj');
}

for (const [format, recipe] of Object.entries({ tmj: tmjRecipe, json: jsonRecipe })) {
  test(`the manual's Phaser recipe draws every kind of level from the ${format} export`, async ({ folder }) => {
    const imported = importFiles(
      format === 'json'
        ? [...tiledMaps, join(tiledMaps[0], '../../object-shapes/map.tmx')]
        : [...tiledMaps, linkedMapIn(folder)],
    );
    const pack = {
      name: 'Game',
      ...imported,
      levels: [...kinds.map((kind) => randomlyPaintedLevel(kind, 3)), ...imported.levels],
    };
    await runExport(pack, { format }, join(folder, 'levels'));
    await runExport(pack, { format: 'png' }, folder);
    await withPhaser(folder, async (page) => {
      for (const { id } of pack.levels) {
        const expected = readImage(join(folder, `${id}.png`));
        const url = await page.evaluate<string>(
          afterFirstFrame(recipe.replace('001', id), expected, 'game.canvas.toDataURL()'),
        );
        const drawn = decodeImage(Buffer.from(url.split(',')[1], 'base64'));
        expect(largestDifference(drawn, expected), id).toBeLessThanOrEqual(ROUNDING);
      }
    });
  });
}

test('Phaser finds the objects, animations and collision of a map that was made here', async ({ folder }) => {
  writeFileSync(join(folder, 'cave.png'), noiseImage(16, 16));
  await runExport(dungeonPack(join(folder, 'cave.png')) as Pack, { format: 'tmj' }, join(folder, 'levels'));
  await withPhaser(folder, async (page) => {
    const result = `[scene.objects, scene.children.list[0].tileset[0].getTileData(3)]`;
    const found = await page.evaluate(
      afterFirstFrame(tmjRecipe.replace('001', 'dungeon'), { width: 24, height: 16 }, result),
    );
    const [[, door]] = found as { id: number }[][];
    expect(found).toMatchObject([
      [
        {
          type: 'Chest',
          properties: expect.arrayContaining([{ name: 'loot', type: 'string', value: '["sword","key"]' }]),
        },
        { id: expect.any(Number), name: 'Door', gid: 2 },
        { name: 'Lever', properties: [{ name: 'opens', type: 'object', value: door.id }] },
        { name: 'Patrol', polyline: [{ x: 0 }, { x: 20 }] },
        { type: 'start' },
      ],
      { type: 'water', animation: [{ tileid: 2 }, { tileid: 3 }], objectgroup: { objects: [{ x: 1, width: 6 }] } },
    ]);
  });
});
