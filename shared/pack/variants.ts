import { memoize } from '../memoize.ts';
import type { Level } from './model.ts';

/** The levels that players meet, in their order. A variant whose level is gone counts as a level itself. */
export const levelsInOrder = memoize((levels: readonly Level[]): readonly Level[] => {
  const originals = new Set(levels.filter(({ variantOf }) => variantOf === undefined).map(({ uid }) => uid));
  return levels.filter(({ variantOf }) => variantOf === undefined || !originals.has(variantOf));
});
