import type { Localizable } from '../../messages.ts';
import type { Level, Pack } from '../../pack/model.ts';
import type { Report } from '../../puzzles/analysis.ts';
import type { Choice } from '../../typed-values.ts';

/** What the cells are read from. */
export interface TableSource {
  pack: Pack;
  /** Null for a level without a current result. */
  reportOf(level: Level): Report | null;
  /** Whether that report is of a quick pass. By default none is. */
  isQuick?(level: Level): boolean;
}

/** One column of the table of levels, in the window, on the clipboard and in files. */
export interface Column {
  /** Its heading in files, in every language. */
  name: string;
  label: Localizable;
  /** Numbers stand at the right, and a spreadsheet may take them as numbers. A list needs a wide column. */
  type: 'number' | 'text' | 'list';
  /** The same in every language. Undefined where the level has no such cell, as with a rule of another game. */
  read(level: Level, source: TableSource): string | undefined;
  /** In the user's words. `write` takes these too. */
  show?(level: Level, source: TableSource): Localizable | undefined;
  /** Explains the cell, in a tooltip. */
  hint?(level: Level, source: TableSource): Localizable | undefined;
  /** What it is sorted by, where that is not its text. */
  order?(level: Level, source: TableSource): number | undefined;
  /** Values to offer while a cell is edited. */
  choices?(level: Level, pack: Pack): readonly Choice[] | undefined;
  /** None for a column that cannot be edited. Throws an InputError for a text that it cannot take. */
  write?: (level: Level, text: string, pack: Pack) => Level;
}

export function shownIn(column: Column, level: Level, source: TableSource): Localizable {
  return column.show?.(level, source) ?? column.read(level, source) ?? '';
}

/** A source without reports. No column that can be edited needs them. */
export function withoutResults(pack: Pack): TableSource {
  return { pack, reportOf: () => null };
}
