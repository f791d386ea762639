import Papa from 'papaparse';
import type { Level } from '../../pack/model.ts';
import type { Steps } from '../../steps.ts';
import { parseCsv, withPlainLineEnds } from '../csv.ts';
import type { CellEdit } from './cell-edits.ts';
import type { Column, TableSource } from './column.ts';

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';

/** What a spreadsheet writes in place of a formula that failed. */
const ERROR_VALUE = /^(#(NAME\?|N\/A|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:5\d\d)$/i;

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_TAKEN_AS_TEXT = [
  /^['\t\r\n]|^\s*[=+\-@]/,
  /^(?=\D*\d)[\d\s.,:/%$€£¥()+\-e年月日]+([ap]m)?$/i,
  new RegExp(`^(?=\\D*\\d)[\\d\\s.,/-]*${MONTH}[\\d\\s.,/-]*$`, 'i'),
  /^(true|false)$/i,
  ERROR_VALUE,
];

function needsMark(text: string): boolean {
  const plain = text.normalize('NFKC');
  return NOT_TAKEN_AS_TEXT.some((pattern) => pattern.test(plain));
}

/** A leading apostrophe makes a spreadsheet keep text as it is. */
export function markAsText(text: string): string {
  return needsMark(text) ? `'${text}` : text;
}

/** Takes that apostrophe off again. Any other belongs to the text. */
export function unmark(text: string): string {
  return text.startsWith("'") && needsMark(text.slice(1)) ? text.slice(1) : text;
}

/** A cell that comes from a spreadsheet, as an edit. */
export function readCell(cell: string): Pick<CellEdit, 'text' | 'isErrorValue'> {
  return { text: unmark(cell), isErrorValue: ERROR_VALUE.test(cell.trim()) };
}

/** These cells as a spreadsheet takes them, a line for each level. */
export function* writeRows(
  levels: readonly Level[],
  columns: readonly Column[],
  source: TableSource,
  delimiter: string,
): Steps<string[]> {
  const lines: string[] = [];
  for (const level of levels) yield lines.push(writeRow(level, columns, source, delimiter)) / levels.length;
  return lines;
}

/** With commas for a file, and with tabs for the clipboard. */
export function writeRow(level: Level, columns: readonly Column[], source: TableSource, delimiter: string): string {
  const cells = columns.map((column) => {
    const text = column.read(level, source) ?? '';
    return column.type === 'number' ? text : markAsText(text);
  });
  return writeCells(cells, delimiter);
}

/** It starts with a byte-order mark, without which Excel does not read it as UTF-8. */
export function* writeCsv(levels: readonly Level[], columns: readonly Column[], source: TableSource): Steps<string> {
  const headings = columns.map(({ name }) => markAsText(name));
  const lines = [writeCells(headings, ',')].concat(yield* writeRows(levels, columns, source, ','));
  return `\ufeff${lines.join('\r\n')}\r\n`;
}

/** In some countries a spreadsheet splits at semicolons, and must not find a formula after one. */
function writeCells(cells: string[], delimiter: string): string {
  return Papa.unparse([cells], { delimiter, quotes: (cell: string) => delimiter === ',' && /[;\t]/.test(cell) });
}

/** The cells that a spreadsheet has put on the clipboard, with any marks still on them. */
export function readClipboard(text: string): string[][] {
  const lines = withPlainLineEnds(text).replace(/\n$/, '');
  const { data, errors } = parseCsv(lines, '\t');
  // Spreadsheets quote only a cell with a tab or a line break in it, so another may just start with a quotation mark.
  return errors.length > 0 || lines === '' ? lines.split('\n').map((line) => line.split('\t')) : data;
}
