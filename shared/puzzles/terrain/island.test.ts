import { describe, expect, test } from 'vitest';
import { WATER } from '../../autotile/terrain-set.ts';
import { fullRegion } from '../../grid/region.ts';
import { updateLayer } from '../../map/editing/layers.ts';
import { defaultSettings } from '../../map/settings.ts';
import { cell, workbench } from '../../map/testing/workbench.ts';
import { clearRegion } from '../../pack/clip.ts';
import { emptyContext } from '../../pack/context.ts';
import { analyzeLevel } from '../analyze.ts';
import { terrain } from './index.ts';
import { generateIsland } from './island.ts';

describe('an island', () => {
  const island = (seed, options = { width: 32, height: 24 }) => {
    const { edit } = workbench(options);
    generateIsland(edit, seed, []);
    return edit.level;
  };

  test('depends on its seed alone', () => {
    expect(island(1)).toEqual(island(1));
    expect(island(1).planes.ground).not.toEqual(island(2).planes.ground);
  });

  test.each([1, 2, 3, 4, 5])('is ringed by sea and can be won, from seed %i', (seed) => {
    const level = island(seed);
    expect(new Set(level.planes.ground.cells.subarray(0, 33))).toEqual(new Set([WATER]));
    expect(terrain.check(level, emptyContext)).toEqual([]);
    expect(analyzeLevel(level, {}, emptyContext).verdict).toBe('winnable');
  });

  test.each([
    [1, 1],
    [2, 40],
    [700, 3],
  ])('fits a %i×%i map', (width, height) => {
    expect(terrain.check(island(1, { width, height }), emptyContext)).toEqual([]);
  });

  test('leaves a locked layer alone', () => {
    const { edit, paint } = workbench();
    for (const layer of ['roads', 'walls']) paint('auto', cell(0, 0), { layer });
    updateLayer(edit, defaultSettings.layers[1], { locked: true });
    generateIsland(edit, 1, []);
    expect([edit.get('roads', 0, 0), edit.get('walls', 0, 0)]).toEqual([1, 0]);
  });
});

test('leaves sea where a part of an island is cleared', () => {
  const { edit, rows } = workbench({ width: 16, height: 16 });
  terrain.editing.generator.generate(edit, 1, emptyContext);
  clearRegion(edit, fullRegion({ x: 0, y: 0, width: 8, height: 8 }));
  expect(
    rows('ground')
      .slice(0, 9)
      .map((row) => row.slice(0, 9)),
  ).toEqual(Array(9).fill('000000000'));
});
