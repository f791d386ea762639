import { InputError } from '../../errors.ts';
import { msg, type Localizable } from '../../messages.ts';
import { quote, type Accepts, type TableRow } from './table.ts';

/** The rows of a table that are the grid, without titles and padding, and notes on what was left out. */
export function findGrid(table: readonly TableRow[], accepts: Accepts): { rows: TableRow[]; notes: Localizable[] } {
  const last = table.findLastIndex(hasWords);
  if (last < 0) throw new InputError(msg('there is no grid in the text'));
  const width = table[last].words.length;
  const first = table.findIndex(
    (row, index) => index === last || (hasWords(row) && !isTitle(table, index, width, accepts)),
  );
  // In a single column, an empty line is an empty cell.
  const lines = table
    .slice(first, last + 1)
    .filter((row) => width === 1 || !isBlankLine(row))
    .map((row) => (row.words.length > 0 ? row : { ...row, words: [''] }));
  const titles = table.slice(0, first).filter(hasWords);
  for (const title of titles) refuseNamedColumns(title, lines);
  const notes = titles.map(({ line, text }) =>
    msg('Line {line}, {text}, was taken for a title and left out.', { line, text: quote(text.trim()) }),
  );
  if (lines.length <= last - first) notes.push(msg('Empty lines inside the grid were left out.'));
  const unnumbered = withoutNumbering(titles.at(-1), lines);
  if (unnumbered) notes.push(msg('The numbers of the rows and columns were left out.'));
  const body = unnumbered ?? lines;

  // Where empty cells stand for 0, an empty edge belongs to the grid. Elsewhere it is a spreadsheet's padding.
  const endsEmpty = body.every(({ words }) => words.at(-1) === '');
  const written = endsEmpty ? body.map((row) => ({ ...row, words: row.words.slice(0, -1) })) : body;
  const [above, below] = [table.slice(0, first), table.slice(last + 1)].map((rows) =>
    rows.filter((row) => !hasWords(row) && !isBlankLine(row)),
  );
  if (written.some(({ words }) => words.includes(''))) {
    return { rows: [...(titles.length > 0 ? [] : above), ...body, ...below], notes };
  }
  if (endsEmpty || above.length + below.length > 0) {
    notes.push(msg('Empty cells around the grid were left out. Write 0 in them to keep them.'));
  }
  return { rows: written, notes };
}

/** A spreadsheet or a data frame may number its rows, under a header whose first cell is empty. */
function withoutNumbering(title: TableRow | undefined, lines: readonly TableRow[]): TableRow[] | undefined {
  const counts = (words: readonly string[]): boolean =>
    words.length >= 3 && [0, 1].some((start) => words.every((word, index) => word === String(start + index)));
  const [first] = lines;
  const isNumberedAcross = first.words[0] === '' && counts(first.words.slice(1));
  const [header, rows] = isNumberedAcross ? [first, lines.slice(1)] : [title, lines];
  if (header?.words[0] !== '' || header.words.length !== first.words.length) return undefined;
  return counts(rows.map(({ words }) => words[0]))
    ? rows.map((row) => ({ ...row, words: row.words.slice(1) }))
    : undefined;
}

function hasWords({ words }: TableRow): boolean {
  return words.some((word) => word !== '');
}

function isBlankLine(row: TableRow): boolean {
  return row.words.length <= 1 && !hasWords(row);
}

/** A line that is as wide as the grid, and mostly cells, is a row with a typing error: dropping it would lose work. */
function isTitle(table: readonly TableRow[], index: number, width: number, accepts: Accepts): boolean {
  const { words } = table[index];
  const written = words.filter((word) => word !== '');
  const refused = written.filter((word) => !accepts(word));
  if (refused.length === 0) return false;
  if (words.length !== width) return true;
  // One unknown word among known ones, or a word that comes again further down, is one of the grid's symbols.
  const isOneSymbol =
    width > 1 &&
    written.length === width &&
    new Set(refused).size === 1 &&
    (refused.length > 1 || refused[0].length === 1);
  const comesAgain = table.slice(index + 1).some((row) => row.words.length === width && row.words.includes(refused[0]));
  return !isOneSymbol && !comesAgain && refused.length * 2 >= written.length && /\p{L}/u.test(refused.join(''));
}

/**
 * A header may number or letter a board's columns. Named columns with varied values mean a table of records, not a
 * grid.
 */
function refuseNamedColumns(header: TableRow, body: readonly TableRow[]): void {
  if (header.words.length !== body[0].words.length || !/[,;\t]/.test(header.text)) return;
  const stems = header.words.map((word) => word.replace(/[\d\s]+/g, '')).filter((stem) => stem.length > 1);
  if (new Set(stems).size < 2 || body.every(({ words }) => words.every((word) => /^([01.#x*_s]|-1|)$/.test(word))))
    return;
  throw new InputError(
    msg(
      '{names} are names of columns, so this is a table of records and not a board; if it is a board, delete this line',
      { names: quote(header.text.trim()) },
    ),
    [msg('line {line}', { line: header.line })],
  );
}
