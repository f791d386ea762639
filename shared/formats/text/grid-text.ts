import Papa from 'papaparse';
import { InputError } from '../../errors.ts';
import { msg, type Localizable } from '../../messages.ts';
import { requireLevelSize } from '../../pack/level.ts';
import type { Level } from '../../pack/model.ts';
import type { GridText, Kind } from '../../puzzles/contract.ts';
import type { GridDoubt, GridSymbol, SymbolChoices } from '../../puzzles/grid-symbols.ts';
import { kindOf } from '../../puzzles/registry.ts';
import { findGrid } from './find-grid.ts';
import { chosenMeanings, symbolsIn } from './symbols.ts';
import { quote, splitTable, type TableRow } from './table.ts';

/** A grid as it is written, which may still have uneven rows and unknown symbols. */
export interface SurveyedGrid {
  rows: TableRow[];
  symbols: GridSymbol[];
  notes: Localizable[];
}

export function surveyGrid(text: string, kind: Kind, choices: SymbolChoices = {}): SurveyedGrid {
  const vocabulary = vocabularyOf(kind);
  const chosen = chosenMeanings(choices, vocabulary);
  const accepts = (word: string): boolean => chosen.has(word) || vocabulary.accepts(word);
  const { rows, notes } = findGrid(splitTable(text, kind, accepts), accepts);
  return { rows, notes, symbols: symbolsIn(rows, vocabulary, chosen) };
}

/** Notes say what was left out or repaired, and doubts what may have been misread. */
export function readGrid(
  text: string,
  kind: Kind,
  choices?: SymbolChoices,
): { level: Level; notes: Localizable[]; doubts: GridDoubt[] } {
  const vocabulary = vocabularyOf(kind);
  const { rows, symbols, notes } = surveyGrid(text, kind, choices);
  const words = new Map(symbols.map(({ word, meaning }) => [word, meaning?.word]));
  const cells = rows.map((row) => readRow(row, rows[0], kind, words));
  requireLevelSize(kind, { width: cells[0].length, height: cells.length });
  const read = vocabulary.read(cells);
  const corners = [rows[0], rows[rows.length - 1]].flatMap(({ words }) => [words[0], words[words.length - 1]]);
  return { level: read.level, notes: [...notes, ...read.notes], doubts: vocabulary.doubts?.(symbols, corners) ?? [] };
}

/** Reads a text grid, a CSV file or cells pasted from a spreadsheet, for a caller that cannot ask about doubts. */
export function levelFromText(text: string, kind: Kind): { level: Level; notes: Localizable[] } {
  const { level, notes, doubts } = readGrid(text, kind);
  return { level, notes: [...notes, ...doubts.map(({ message }) => message)] };
}

/** A level as rows of cells. With tabs between them, as by default, it pastes into a spreadsheet. */
export function levelToText(level: Level, delimiter: '\t' | ',' = '\t'): string {
  const rows = vocabularyOf(kindOf(level)).write(level);
  // Without quotes, a lone column of long words would read back as one character per cell.
  const quotes = level.width === 1 && rows.some(([word]) => word.length > 1);
  return `${Papa.unparse(rows, { delimiter, newline: '\n', quotes })}\n`;
}

function vocabularyOf(kind: Kind): GridText {
  if (!kind.text) throw new InputError(msg('{kind} levels have no form as a text grid', { kind: kind.name }));
  return kind.text;
}

/** The words that the kind reads for a row's symbols. */
function readRow(row: TableRow, first: TableRow, kind: Kind, words: ReadonlyMap<string, string | undefined>): string[] {
  const cells = row.words.map((symbol, column) => {
    const word = words.get(symbol);
    if (word !== undefined) return word;
    throw new InputError(unknownSymbol(symbol, row, kind), [
      msg('line {line}, column {column}', { line: row.line, column: column + 1 }),
    ]);
  });
  if (cells.length === first.words.length) return cells;
  throw new InputError(
    msg(
      'the row has {found, plural, one {# cell} other {# cells}}, but line {line} has {expected, plural, one {# cell} other {# cells}}; make all rows the same length',
      { found: cells.length, line: first.line, expected: first.words.length },
    ),
    [msg('line {line}', { line: row.line })],
  );
}

function unknownSymbol(symbol: string, row: TableRow, kind: Kind): Localizable {
  const values = { symbol: quote(symbol), kind: kind.name };
  const isRunOfCells = !/[,;\t\d]/.test(row.text) && [...symbol].every((cell) => vocabularyOf(kind).accepts(cell));
  return isRunOfCells
    ? msg('{symbol} is not a cell of a {kind} grid; spaces separate cells, so write a dot for an empty one', values)
    : msg('{symbol} is not a cell of a {kind} grid; say what it is in the import dialog, or with --symbol', values);
}
