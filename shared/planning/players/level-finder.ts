import type { Level } from '../../pack/model.ts';
import { levelsInOrder } from '../../pack/variants.ts';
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

/** Finds the levels that a cell may mean. Spreadsheets write 007 as 7 and 1.10 as 1.1, so numbers match by value. */
export class LevelFinder {
  private readonly exact = new Map<string, KnownLevel[]>();
  private readonly loose = new Map<string, KnownLevel[]>();

  constructor(
    levels: readonly KnownLevel[],
    private readonly key: LevelKey,
  ) {
    const file = (map: Map<string, KnownLevel[]>, text: string, level: KnownLevel): unknown =>
      map.get(text)?.push(level) ?? map.set(text, [level]);
    for (const level of levels) {
      if (level[key] === null) continue;
      file(this.exact, String(level[key]), level);
      file(this.loose, this.looseForm(String(level[key])), level);
    }
  }

  find(cell: string): readonly KnownLevel[] {
    return this.exact.get(cell) ?? this.findLoosely(cell);
  }

  /** Also the levels that a spreadsheet would write in the same way. */
  findLoosely(cell: string): readonly KnownLevel[] {
    return this.loose.get(this.looseForm(cell)) ?? [];
  }

  private looseForm(text: string): string {
    return String((this.key === 'number' ? readCount(text) : readDecimal(text)) ?? plain(text));
  }
}

const MONTH = 'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec';
const DATE = new RegExp(
  `^(\\d+[-./]\\d+[-./]\\d+|\\d+[-. ]+(${MONTH})|(${MONTH})\\w*[-. ]+\\d+|(\\d+年)?\\d+月\\d+日)`,
);

/** A spreadsheet turns an id such as 3-4 into a date, and which number was the month is lost. */
export function mayBeMangledDate(cell: string, levels: readonly KnownLevel[]): boolean {
  return DATE.test(plain(cell)) && levels.some(({ id }) => /^\d{1,2}[-./]\d{1,2}$/.test(id));
}
