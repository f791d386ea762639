import Papa from 'papaparse';
import { InputError } from '../../errors.ts';
import { requireLevelSize } from '../../pack/level.ts';
import type { Level } from '../../pack/model.ts';
import type { GridText, Kind } from '../../puzzles/contract.ts';
import { kindOf } from '../../puzzles/registry.ts';
import { count } from '../../words.ts';
import { splitTable, type TableRow } from './table.ts';

/** Reads a text grid, a CSV file or cells pasted from a spreadsheet. Notes say what was left out or repaired. */
export function levelFromText(text: string, kind: Kind): { level: Level; notes: string[] } {
  const vocabulary = vocabularyOf(kind);
  const table = splitTable(text, kind, vocabulary);
  const last = table.findLastIndex(hasWords);
  if (last < 0) throw new InputError('there is no grid in the text');
  const width = table[last].words.length;
  const first = table.findIndex((row, index) => index === last || (hasWords(row) && !isTitle(row, width, vocabulary)));
  const rows = table.slice(first, last + 1);

  for (const row of rows) requireRow(row, rows[0], kind, vocabulary);
  requireLevelSize(kind, { width, height: rows.length });
  const { level, notes } = vocabulary.read(rows.map(({ words }) => words.map((word) => word || '0')));
  const skipped = [...table.slice(0, first), ...table.slice(last + 1)].filter((row) => row.text.trim() !== '');
  return { level, notes: [...skipped.map(describeSkipped), ...notes] };
}

/** A level as rows of cells. With tabs between them, as by default, it pastes into a spreadsheet. */
export function levelToText(level: Level, delimiter: '\t' | ',' = '\t'): string {
  const rows = vocabularyOf(kindOf(level)).write(level);
  // Without quotes, a lone column of long words would read back as one character per cell.
  const quotes = level.width === 1 && rows.some(([word]) => word.length > 1);
  return `${Papa.unparse(rows, { delimiter, newline: '\n', quotes })}\n`;
}

function vocabularyOf(kind: Kind): GridText {
  if (!kind.text) throw new InputError(`${kind.name} levels have no form as a text grid`);
  return kind.text;
}

function hasWords(row: TableRow): boolean {
  return row.words.some((word) => word !== '');
}

/** A line that is as wide as the grid, and mostly cells, is a row with a slip in it: dropping it would lose work. */
function isTitle({ words }: TableRow, width: number, vocabulary: GridText): boolean {
  const written = words.filter((word) => word !== '');
  const refused = written.filter((word) => !vocabulary.accepts(word));
  if (refused.length === 0) return false;
  return words.length !== width || (refused.length * 2 >= written.length && /\p{L}/u.test(refused.join('')));
}

function requireRow(row: TableRow, first: TableRow, kind: Kind, vocabulary: GridText): void {
  const column = row.words.findIndex((word) => word !== '' && !vocabulary.accepts(word));
  if (column >= 0) {
    const place = `line ${row.line}, column ${column + 1}`;
    throw new InputError(`${quote(row.words[column])} is not a cell of a ${kind.name} grid`, [place]);
  }
  if (row.words.length !== first.words.length) {
    const found = row.text.trim() === '' ? 'is empty' : `has ${count(row.words.length, 'cell')}`;
    const expected = `line ${first.line} has ${count(first.words.length, 'cell')}`;
    throw new InputError(`the row ${found}, but ${expected}; make all rows the same length`, [`line ${row.line}`]);
  }
}

function describeSkipped(row: TableRow): string {
  return hasWords(row)
    ? `Line ${row.line}, ${quote(row.text.trim())}, was taken for a title and left out.`
    : `Line ${row.line} has only empty cells and was left out. Write 0 in one of them to keep the row.`;
}

function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
