import type { Level } from '../../pack/model.ts';
import { levelsInOrder } from '../../pack/variants.ts';
import { LevelFinder } from '../level-finder.ts';
import { plain, readCount, readDecimal } from './cells.ts';

export const levelKeys = ['id', 'name', 'number'] as const;

/** What a results file calls levels by. */
export type LevelKey = (typeof levelKeys)[number];

/** All that reading results needs of a level. A variant has no number. */
export interface KnownLevel extends Pick<Level, 'uid' | 'id' | 'name'> {
  number: number | null;
}

export function knownLevels(levels: readonly Level[]): KnownLevel[] {
  const numbers = new Map(levelsInOrder(levels).map((level, index) => [level, index + 1]));
  return levels.map((level) => ({
    uid: level.uid,
    id: level.id,
    name: level.name,
    number: numbers.get(level) ?? null,
  }));
}

/** Numbers match by their value, and other texts in any case. */
export function finderBy(key: LevelKey, levels: readonly KnownLevel[]): LevelFinder<KnownLevel> {
  const readNumber = key === 'number' ? readCount : readDecimal;
  return new LevelFinder(
    levels,
    (level) => level[key]?.toString() ?? null,
    (text) => readNumber(text) ?? plain(text),
  );
}

const MONTH = 'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec';
const DATE = new RegExp(
  `^(\\d+[-./]\\d+[-./]\\d+|\\d+[-. ]+(${MONTH})|(${MONTH})\\w*[-. ]+\\d+|(\\d+年)?\\d+月\\d+日)`,
);

/** A spreadsheet turns an id such as 3-4 into a date, and which number was the month is lost. */
export function mayBeMangledDate(cell: string, levels: readonly KnownLevel[]): boolean {
  return DATE.test(plain(cell)) && levels.some(({ id }) => /^\d{1,2}[-./]\d{1,2}$/.test(id));
}
