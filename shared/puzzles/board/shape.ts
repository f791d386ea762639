import type { Grid, Size } from '../../grid/grid.ts';
import { Random } from '../../random.ts';
import { randomOutline } from './outlines/outline.ts';

/** A board that mirrors left to right, for tests and benchmarks. */
export function symmetricShape({ width, height }: Size, seed: number): Grid {
  const recipe = {
    width: [width, width],
    height: [height, height],
    outlines: 'holes',
    symmetry: ['both', 'mirror'],
  } as const;
  return randomOutline(recipe, { seed, place: 0, attempt: 0, random: Random.seeded(seed) }).mask;
}
