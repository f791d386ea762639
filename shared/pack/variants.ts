import { memoize } from '../memoize.ts';
import type { Level } from './model.ts';

interface Families {
  /** By variant. */
  originals: ReadonlyMap<Level, Level>;
  /** By level, for those that have any. */
  variants: ReadonlyMap<Level, readonly Level[]>;
}

const familiesIn = memoize((levels: readonly Level[]): Families => {
  const [originals, variants] = [new Map<Level, Level>(), new Map<Level, Level[]>()];
  if (levels.every(({ variantOf }) => variantOf === undefined)) return { originals, variants };
  const byUid = new Map(levels.filter(({ variantOf }) => variantOf === undefined).map((level) => [level.uid, level]));
  for (const level of levels) {
    const original = byUid.get(level.variantOf ?? '');
    if (!original) continue;
    originals.set(level, original);
    if (!variants.get(original)?.push(level)) variants.set(original, [level]);
  }
  return { originals, variants };
});

/** The levels that players meet, in their order. A variant whose level is gone counts as a level itself. */
export const levelsInOrder = memoize((levels: readonly Level[]): readonly Level[] => {
  const { originals } = familiesIn(levels);
  return originals.size > 0 ? levels.filter((level) => !originals.has(level)) : levels;
});

/** The level that this one is a variant of, if it is one. */
export function originalOf(levels: readonly Level[], level: Level): Level | undefined {
  return familiesIn(levels).originals.get(level);
}

export function variantsOf(levels: readonly Level[], level: Level): readonly Level[] {
  return familiesIn(levels).variants.get(level) ?? [];
}

/** Each level, followed by its variants. A merge or an import may have left them anywhere. */
export const withVariantsBeside = memoize((levels: readonly Level[]): readonly Level[] =>
  levelsInOrder(levels) === levels
    ? levels
    : levelsInOrder(levels).flatMap((level) => [level, ...variantsOf(levels, level)]),
);

const positionsIn = memoize(
  (levels: readonly Level[]) => new Map(levelsInOrder(levels).map((level, index) => [level, index + 1])),
);

/** A level's number, from 1. A variant has none. */
export function positionOf(levels: readonly Level[], level: Level): number | undefined {
  return positionsIn(levels).get(level);
}

/** A variant is in the group of its level. */
export function groupOf(levels: readonly Level[], level: Level): string | undefined {
  return (originalOf(levels, level) ?? level).group;
}
