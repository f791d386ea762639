import { translate } from '../../messages.ts';
import type { Level, Pack } from '../../pack/model.ts';
import { originalOf } from '../../pack/variants.ts';
import { shownIn, type Column, type TableSource } from './column.ts';
import { levelColumns } from './level-columns.ts';
import { mainResults, otherResults, resultNames } from './result-columns.ts';
import { ruleColumns } from './rule-columns.ts';

export interface Sort {
  /** The column's name. */
  column: string;
  descending: boolean;
}

/** The names of the columns that a pack can have whatever its games are. */
export const fixedNames: readonly string[] = [...Object.keys(levelColumns), ...resultNames];

const collator = new Intl.Collator(undefined, { numeric: true });

/** The columns that these levels of a pack need, in the order of a file. */
export function columnsFor(pack: Pack, levels: readonly Level[] = pack.levels): Column[] {
  const { position, id, name, group, target, tags, seed, kind, size, notes, privateNotes, variantOf, uid } =
    levelColumns;
  return [
    ...[position, name, id, group, target],
    ...mainResults(pack, levels),
    ...ruleColumns(pack, levels, fixedNames),
    ...otherResults(levels),
    ...[tags, seed, kind, size, notes, privateNotes],
    ...(levels.some((level) => originalOf(pack.levels, level)) ? [variantOf] : []),
    uid,
  ];
}

/** The columns of a file. It may be passed on, so it has no private notes. */
export function columnsToExport(pack: Pack, levels: readonly Level[]): Column[] {
  return columnsFor(pack, levels).filter((column) => column !== levelColumns.privateNotes);
}

/** Empty cells go last in either direction, and equal ones keep their order. */
export function sortLevels(
  levels: readonly Level[],
  column: Column,
  descending: boolean,
  source: TableSource,
): Level[] {
  const keyOf = (level: Level): string | number | undefined => {
    if (column.order) return column.order(level, source);
    const text = translate(shownIn(column, level, source));
    return text === '' ? undefined : column.type === 'number' ? Number(text) : text;
  };
  const keyed = levels.map((level) => ({ level, key: keyOf(level) }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const order = typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
    return descending ? -order : order;
  });
  return keyed.map(({ level }) => level);
}
