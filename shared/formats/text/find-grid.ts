import { InputError } from '../../errors.ts';
import type { GridText } from '../../puzzles/contract.ts';
import { quote, type TableRow } from './table.ts';

/** The rows of a table that are the grid, without titles and padding, and notes on what was left out. */
export function findGrid(table: readonly TableRow[], vocabulary: GridText): { rows: TableRow[]; notes: string[] } {
  const last = table.findLastIndex(hasWords);
  if (last < 0) throw new InputError('there is no grid in the text');
  const width = table[last].words.length;
  const first = table.findIndex((row, index) => index === last || (hasWords(row) && !isTitle(row, width, vocabulary)));
  // In a single column, an empty line is an empty cell.
  const body = table
    .slice(first, last + 1)
    .filter((row) => width === 1 || !isBlankLine(row))
    .map((row) => (row.words.length > 0 ? row : { ...row, words: [''] }));
  const titles = table.slice(0, first).filter(hasWords);
  const notes = titles.map(
    ({ line, text }) => `Line ${line}, ${quote(text.trim())}, was taken for a title and left out.`,
  );
  if (body.length <= last - first) notes.push('Empty lines inside the grid were left out.');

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
    notes.push('Empty cells around the grid were left out. Write 0 in them to keep them.');
  }
  return { rows: written, notes };
}

function hasWords({ words }: TableRow): boolean {
  return words.some((word) => word !== '');
}

function isBlankLine(row: TableRow): boolean {
  return row.words.length <= 1 && !hasWords(row);
}

/** A line that is as wide as the grid, and mostly cells, is a row with a slip in it: dropping it would lose work. */
function isTitle({ words }: TableRow, width: number, vocabulary: GridText): boolean {
  const written = words.filter((word) => word !== '');
  const refused = written.filter((word) => !vocabulary.accepts(word));
  if (refused.length === 0) return false;
  return words.length !== width || (refused.length * 2 >= written.length && /\p{L}/u.test(refused.join('')));
}
