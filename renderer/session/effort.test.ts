import { expect, it } from 'vitest';
import { createLevel } from '../../shared/pack/level.ts';
import { terrain } from '../../shared/puzzles/terrain/index.ts';
import { effortOn, INSTANT_EFFORT } from './effort.ts';

it('counts the layers of a map, as well as its size', () => {
  const map = createLevel(terrain, { width: 200, height: 200 });
  const planes = Object.fromEntries(Array.from({ length: 30 }, (_, layer) => [layer, map.planes.ground]));
  expect(effortOn(map)).toBeLessThan(INSTANT_EFFORT);
  expect(effortOn({ ...map, planes })).toBeGreaterThan(INSTANT_EFFORT);
  expect(effortOn({ ...map, planes }, { width: 20, height: 20 })).toBeLessThan(INSTANT_EFFORT);
});
