import Papa from 'papaparse';
import { InputError, LimitError } from '../../errors.ts';
import { limits } from '../../limits.ts';
import { msg } from '../../messages.ts';
import { decodeImport } from '../../text.ts';
import { looseForm } from '../../typed-values.ts';

export interface CsvRow {
  /** As a spreadsheet counts, from 1. */
  number: number;
  /** With any marks that keep them text. */
  cells: string[];
}

/** A table of levels as a file has it. It is plain data. */
export interface LevelsCsv {
  headings: string[];
  /** None is empty. */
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
  const text = decodeImport(bytes, encoding).replace(/\r\n?/g, '\n');
  const parse = (delimiter: string, preview: number): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  const delimiter = DELIMITERS.find((each) => parse(each, MOST_ROWS_ABOVE).data.some(namesLevels));
  if (!delimiter) throw new InputError(msg('no row of headings has "id" or "uid", so the levels cannot be told apart'));

  const { data, errors } = parse(delimiter, MOST_ROWS + 1);
  const [error] = errors;
  if (error) {
    throw new InputError(msg('a quotation mark is not closed, or stands inside a cell without being doubled'), [
      msg('row {row}', { row: (error.row ?? 0) + 1 }),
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
  const rows = table.map((cells, index) => ({ number: index + 1, cells })).slice(first + 1);
  return { headings, rows: rows.filter(({ cells }) => isData(cells)) };
}
