import { expect, test } from 'vitest';
import { cornerSet, sheetWith } from '../autotile/testing/sheets.ts';
import { gridFromRows } from '../grid/grid.ts';
import { defaultSettings, groundLayer } from '../map/settings.ts';
import { english } from '../messages.ts';
import { emptyContext } from '../pack/context.ts';
import { createLevel } from '../pack/level.ts';
import { terrain } from '../puzzles/terrain/index.ts';
import { exportWarnings, planExport } from './export-plan.ts';

test('an export warns of cells that have no tile, and not of composed ones', () => {
  const tilesets = [sheetWith(cornerSet(['Sand', 'Brick', 'Lava'], [[0, 1]], [5, 10]))];
  const settings = { ...defaultSettings, layers: [{ ...groundLayer, tileset: 'own', set: 'land', empty: 0 }] };
  const levels = Object.entries({ composed: 1, missing: 2 }).map(([id, other]) => {
    const ground = gridFromRows([
      [0, other],
      [other, 0],
    ]);
    return createLevel(terrain, { id, width: 1, height: 1, settings, planes: { ground } });
  });
  const { summary } = planExport({ files: () => [] }, { ...emptyContext, tilesets, levels }, {}, {});
  expect(exportWarnings(summary).map((warning) => english(warning))).toEqual([
    'level missing is written without: the tiles that its tileset lacks',
  ]);
});
