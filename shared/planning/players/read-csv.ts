import { InputError, LimitError } from '../../errors.ts';
import { msg } from '../../messages.ts';
import { decodeCsv, numberedRows, parseCsv, placeOfError, type CsvRow } from '../csv.ts';

export interface PlayersCsv {
  /** A file without a header has its columns' numbers. */
  headers: string[];
  rows: CsvRow[];
}

const MOST_MEGABYTES = 50;
/** Of two that fit equally well, the first is taken: a comma may be part of a number. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 50;

export function requirePlayersCsvSize(bytes: number): void {
  if (bytes <= MOST_MEGABYTES * 2 ** 20) return;
  throw new LimitError(
    msg('the file is over the limit of {limit, number} MB for results; add up its rows by level first', {
      limit: MOST_MEGABYTES,
    }),
  );
}

/** Reads a CSV file. Titles above its header and empty rows are skipped. */
export function readPlayersCsv(bytes: Uint8Array, encoding?: string): PlayersCsv {
  requirePlayersCsvSize(bytes.length);
  const text = decodeCsv(bytes, encoding);
  const fits = DELIMITERS.map((delimiter) => widthOf(rowsOf(text, delimiter, SAMPLE_ROWS)));
  const best = fits.reduce((first, other) => (other.rows > first.rows ? other : first));
  if (best.rows === 0) throw new InputError(msg('the file has no table with two columns or more'));

  const rows = rowsOf(text, DELIMITERS[fits.indexOf(best)]);
  const first = rows.findIndex(({ cells }) => filledIn(cells) >= Math.min(3, best.width));
  const { cells } = rows[first];
  const hasHeader = !cells.some((cell) => /^[\d\s.,%]+$/.test(cell));
  const width = cells.findLastIndex(Boolean) + 1;
  return {
    headers: cells.slice(0, width).map((cell, index) => (hasHeader && cell) || `#${index + 1}`),
    rows: rows.slice(first + Number(hasHeader)),
  };
}

function rowsOf(text: string, delimiter: string, preview = 0): CsvRow[] {
  const { data, errors } = parseCsv(text, delimiter, preview);
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed && preview === 0)
    throw new InputError(msg('a quotation mark is never closed'), [placeOfError(unclosed)]);
  return numberedRows(data.map((cells) => cells.map(tidy))).filter(({ cells }) => cells.some(Boolean));
}

/** A parser keeps quotes that follow a space. Spreadsheets keep an id as text by writing `="007"` or `'007`. */
function tidy(cell: string): string {
  return cell
    .trim()
    .replace(/^=?"(.*)"$|^'(.*)$/s, '$1$2')
    .trim();
}

function filledIn(cells: readonly string[]): number {
  return cells.filter(Boolean).length;
}

/** How many rows have more than one filled cell, and the median number of filled cells in those rows. */
function widthOf(rows: readonly CsvRow[]): { width: number; rows: number } {
  const widths = rows.map(({ cells }) => filledIn(cells)).filter((width) => width > 1);
  return { width: widths.toSorted((a, b) => a - b).at(widths.length >> 1) ?? 0, rows: widths.length };
}
