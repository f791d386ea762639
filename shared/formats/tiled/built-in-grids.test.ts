import { describe, expect, it } from 'vitest';
import { readImage } from '../../../electron/files/exchange/art.ts';
import { tileRef } from '../../autotile/tile-ref.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { startingSettings } from '../../map/grids.ts';
import { workbench } from '../../map/testing/workbench.ts';
import { createPack } from '../../pack/model.ts';
import { join } from '../../paths.ts';
import { generateIsland } from '../../puzzles/terrain/island.ts';
import { exported } from '../testing/disk.ts';
import { largestDifference } from '../testing/pictures.ts';
import { needsTiled, rasterize } from '../testing/real-tiled.ts';

describe.runIf(needsTiled)('a map in the built-in art', () => {
  it.each(['isometric', 'staggered', 'hexagonal'])('looks the same in Tiled if it is %s', async (shape) => {
    const { edit } = workbench({ width: 12, height: 12, settings: startingSettings(shape) });
    if (shape === 'isometric') {
      generateIsland(edit, 3, []);
      edit.fill('walls', { x: 4, y: 5, width: 3, height: 1 }, 1);
      edit.fill('roads', { x: 3, y: 7, width: 5, height: 1 }, 1);
    } else {
      forEachCell(boundsOf(edit.level), (x, y) => edit.set('ground', x, y, tileRef(Math.floor(x / 3), Number(y > 5))));
      edit.set('decor', 1, 4, tileRef(4, 0));
    }
    const pack = createPack('Grids', [edit.level]);
    const ours = readImage(join(await exported(pack, 'png'), '001.png'));
    // Half-transparent pixels are rounded differently in Tiled.
    expect(largestDifference(ours, rasterize(join(await exported(pack, 'tmx'), '001.tmx')))).toBeLessThanOrEqual(3);
  });
});
