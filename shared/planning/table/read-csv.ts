import { InputError, LimitError } from '../../errors.ts';
import { limits } from '../../limits.ts';
import { msg } from '../../messages.ts';
import { looseForm } from '../../typed-values.ts';
import { decodeCsv, numberedRows, parseCsv, placeOfError, type CsvRow } from '../csv.ts';

/** A table of levels as a file has it. It is plain data. */
export interface LevelsCsv {
  headings: string[];
  /** None is empty. Cells still have any apostrophes that mark them as text. */
  rows: CsvRow[];
}

const DELIMITERS = [',', ';', '\t', '|'];
/** Titles and empty rows may stand above the headings. */
const MOST_ROWS_ABOVE = 50;
/** With room for an empty row after each level. */
const MOST_ROWS = 2 * limits.levels + MOST_ROWS_ABOVE;

/** Whether these are the headings of a table of levels. */
export function namesLevels(cells: readonly string[]): boolean {
  return cells.some((cell) => ['id', 'uid', 'levelid'].includes(looseForm(cell)));
}

export function readLevelsCsv({ bytes, encoding }: { bytes: Uint8Array; encoding?: string }): LevelsCsv {
  const text = decodeCsv(bytes, encoding);
  const delimiter = DELIMITERS.find((each) => parseCsv(text, each, MOST_ROWS_ABOVE).data.some(namesLevels));
  if (!delimiter) throw new InputError(msg('no row of headings has "id" or "uid", so the levels cannot be told apart'));

  const { data, errors } = parseCsv(text, delimiter, MOST_ROWS + 1);
  const [error] = errors;
  if (error) {
    throw new InputError(msg('a quotation mark is not closed, or stands inside a cell without being doubled'), [
      placeOfError(error),
    ]);
  }
  if (data.length > MOST_ROWS)
    throw new LimitError(msg('the table has over {limit, number} rows', { limit: MOST_ROWS }));
  return levelsCsvOf(data);
}

/** One of the rows must pass `namesLevels`. */
export function levelsCsvOf(table: readonly string[][]): LevelsCsv {
  const first = table.findIndex(namesLevels);
  const headings = table[first].map((cell) => cell.trim());
  const isData = (cells: readonly string[]): boolean =>
    cells.some((cell) => cell.trim() !== '') && cells.some((cell, column) => cell.trim() !== headings[column]);
  const rows = numberedRows(table).slice(first + 1);
  return { headings, rows: rows.filter(({ cells }) => isData(cells)) };
}
