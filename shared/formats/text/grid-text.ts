import Papa from 'papaparse';
import { InputError } from '../../errors.ts';
import type { Localizable } from '../../messages.ts';
import { requireLevelSize } from '../../pack/level.ts';
import type { Level } from '../../pack/model.ts';
import type { GridText, Kind } from '../../puzzles/contract.ts';
import { kindOf } from '../../puzzles/registry.ts';
import { count } from '../../words.ts';
import { findGrid } from './find-grid.ts';
import { quote, splitTable, type TableRow } from './table.ts';

/** Reads a text grid, a CSV file or cells pasted from a spreadsheet. Notes say what was left out or repaired. */
export function levelFromText(text: string, kind: Kind): { level: Level; notes: Localizable[] } {
  const vocabulary = vocabularyOf(kind);
  const table = splitTable(text, kind, vocabulary);
  const { rows, notes } = findGrid(table, vocabulary);
  for (const row of rows) requireRow(row, rows[0], kind, vocabulary);
  requireLevelSize(kind, { width: rows[0].words.length, height: rows.length });
  const read = vocabulary.read(rows.map(({ words }) => words.map((word) => word || '0')));
  return { level: read.level, notes: [...notes, ...read.notes] };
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

function requireRow(row: TableRow, first: TableRow, kind: Kind, vocabulary: GridText): void {
  const column = row.words.findIndex((word) => word !== '' && !vocabulary.accepts(word));
  if (column >= 0) {
    const place = `line ${row.line}, column ${column + 1}`;
    throw new InputError(`${quote(row.words[column])} is not a cell of a ${kind.name} grid`, [place]);
  }
  if (row.words.length !== first.words.length) {
    const found = `has ${count(row.words.length, 'cell')}`;
    const expected = `line ${first.line} has ${count(first.words.length, 'cell')}`;
    throw new InputError(`the row ${found}, but ${expected}; make all rows the same length`, [`line ${row.line}`]);
  }
}
