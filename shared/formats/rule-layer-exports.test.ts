import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readImage } from '../../electron/files/exchange/art.ts';
import { loadPack } from '../../electron/files/exchange/import.ts';
import { BLANK_TILE, tileRef } from '../autotile/tile-ref.ts';
import { createBitmap, cropBitmap, drawBitmap } from '../draw/bitmap.ts';
import { gridToRows } from '../grid/grid.ts';
import { forEachCell } from '../grid/rect.ts';
import { edited, paint } from '../pack/merge/testing/versions.ts';
import { createPack } from '../pack/model.ts';
import { join } from '../paths.ts';
import { contentOf } from '../testing/packs.ts';
import { exported, readJson } from './testing/disk.ts';
import { largestDifference, pictureOf } from './testing/pictures.ts';
import { rulePack, TILE } from './testing/rule-packs.ts';

const rowsOf = (pack, plane = 'walls') => gridToRows(pack.levels[0].planes[plane]);

describe('exports of rule layers', () => {
  it('give a game the values, and frames that draw the same picture', async () => {
    const pack = rulePack();
    const folder = await exported(pack, 'json');
    const [{ rules, drawing }] = readJson(folder, 'pack.json').levels;
    expect(rules.layers).toMatchObject([
      { source: 'walls' },
      { cells: rowsOf(pack), values: pack.definitions[0].data.values },
    ]);
    const [{ frames }, atlas] = [readJson(folder, 'atlas.json'), readImage(join(folder, 'atlas.png'))];
    const picture = createBitmap({ width: 12 * TILE, height: 10 * TILE });
    for (const layer of drawing.layers) {
      forEachCell(drawing, (x, y) => {
        const frame = frames[layer.frames[layer.cells[y][x] - 1]]?.frame;
        if (frame)
          drawBitmap(picture, cropBitmap(atlas, { ...frame, width: frame.w, height: frame.h }), x * TILE, y * TILE);
      });
    }
    expect(largestDifference(picture, pictureOf(pack))).toBe(0);
  });

  it('come back with what was changed in Tiled as pins', async () => {
    const before = edited(rulePack(), paint('map', 'walls', [1, 0, 1]));
    const path = join(await exported(before, 'tmj'), 'map.tmj');
    const map = JSON.parse(readFileSync(path, 'utf8'));
    map.layers[1].data.splice(0, 2, map.tilesets[0].firstgid + 15, 0);
    writeFileSync(path, JSON.stringify(map));
    const pinned = edited(before, paint('map', 'walls.pins', [0, 0, tileRef(3, 3)], [1, 0, BLANK_TILE]));
    expect(loadPack(path).pack.levels[0].planes).toEqual(pinned.levels[0].planes);
  });

  it('need no tileset for a layer that has only colours', async () => {
    const { levels, definitions } = rulePack();
    const layers = [{ ...levels[0].settings.layers[1], tileset: 'classic' }];
    const level = { ...levels[0], settings: { ...levels[0].settings, layers } };
    const set = { ...definitions[0], data: { ...definitions[0].data, tileset: 'classic', groups: [] } };
    const before = { ...createPack('', [level]), definitions: [set] };
    const { pack } = loadPack(join(await exported(before, 'tmj'), 'map.tmj'));
    expect(contentOf({ ...pack.levels[0], settings: { ...pack.levels[0].settings, tiledSheets: undefined } })).toBe(
      contentOf(level),
    );
  });
});
