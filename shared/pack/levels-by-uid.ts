import { memoize } from '../memoize.ts';
import type { Level } from './model.ts';

export const levelsByUid = memoize(
  (levels: readonly Level[]): ReadonlyMap<string, Level> => new Map(levels.map((level) => [level.uid, level])),
);
