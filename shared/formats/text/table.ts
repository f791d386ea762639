import Papa from 'papaparse';
import { InputError } from '../../errors.ts';
import { msg } from '../../messages.ts';
import type { LevelFormat } from '../../pack/kind.ts';
import { requireLevelSize } from '../../pack/level.ts';
import { excerpt } from '../../typed-values.ts';

/** A line of text, cut into trimmed, lower-case words. An empty cell is an empty word. */
export interface TableRow {
  /** Counted from 1. */
  line: number;
  text: string;
  words: string[];
}

/** Whether a word can be a cell. */
export type Accepts = (word: string) => boolean;

/** A space stands for any run of spaces, and the empty string for one character per cell. */
type Separator = ',' | ';' | '\t' | ' ' | '';

/** Extra room for titles and empty rows, so that the error for a slightly oversized table can give its exact size. */
const SLACK = 256;

const LINE_BREAK = /\r\n|\r|\n/;

/** Cuts text into rows of words, from its first line that is not blank to its last. */
export function splitTable(text: string, kind: LevelFormat, accepts: Accepts): TableRow[] {
  const start = text.search(/\S/);
  if (start < 0) return [];
  const lineStart = Math.max(text.lastIndexOf('\n', start), text.lastIndexOf('\r', start)) + 1;
  const firstLine = countBreaks(text.slice(0, lineStart)) + 1;
  const lines = splitUpTo(text.slice(lineStart, endOfLastLine(text)), LINE_BREAK, kind, 'height').map(plainForms);
  const cellLines = lines.filter((line) => !isProse(line, accepts));
  const separator = findSeparator(cellLines.length > 0 ? cellLines : lines);
  const wordsOf = (line: string): string[] => splitLine(line, separator, kind).map(tidy);

  // Split words take far more memory than text. So first check the start of each line, to refuse an oversized grid
  // early.
  const rows = cellLines.filter((line) => wordsOf(line.slice(0, 64)).some((word) => word && accepts(word)));
  const width = wordsOf(rows.at(-1) ?? '').findLastIndex(Boolean) + 1;
  if (width > 0) requireLevelSize(kind, { width, height: rows.length });
  return lines.map((line, index) => ({ line: firstLine + index, text: line, words: wordsOf(line) }));
}

function countBreaks(text: string): number {
  const pattern = new RegExp(LINE_BREAK, 'g');
  let breaks = 0;
  while (pattern.test(text)) breaks++;
  return breaks;
}

/** Tabs at the end of the last line are empty cells, so the text cannot simply be trimmed. */
function endOfLastLine(text: string): number {
  const end = text.trimEnd().length;
  const rest = text.slice(end).search(LINE_BREAK);
  return rest < 0 ? text.length : end + rest;
}

/** Chinese keyboards type full-width digits and commas, and word processors a long minus. */
function plainForms(line: string): string {
  // Normalising copies the line at twice its size, which a huge file should not cost before it is refused.
  return /\P{ASCII}/u.test(line) ? line.normalize('NFKC').replaceAll('−', '-') : line;
}

/** A title's commas and spaces say nothing about how the cells are separated. */
function isProse(line: string, accepts: Accepts): boolean {
  for (const [letter] of line.matchAll(/\p{L}/gu)) {
    if (!accepts(letter.toLowerCase())) return true;
  }
  return false;
}

function findSeparator(lines: readonly string[]): Separator {
  const used = (mark: string): boolean => lines.some((line) => line.includes(mark));
  if (used(',')) return ',';
  if (used(';')) return ';';
  if (used('\t')) return '\t';
  if (used('"') || lines.some((line) => /\s/.test(line.trim()))) return ' ';
  return '';
}

function splitLine(line: string, separator: Separator, kind: LevelFormat): string[] {
  if (separator === '') return splitUpTo(line.trim(), '', kind, 'width');
  if (separator === ' ') return splitUpTo(line.trim(), /\s+/, kind, 'width');
  const plain = splitUpTo(line, separator, kind, 'width');
  return line.includes('"') ? Papa.parse<string[]>(line, { delimiter: separator, newline: '\n' }).data[0] : plain;
}

/** Stops as soon as there are far too many pieces, so that a huge file is refused before it takes the memory. */
function splitUpTo(text: string, mark: string | RegExp, kind: LevelFormat, side: 'width' | 'height'): string[] {
  const { max } = kind.size;
  const pieces = text.split(mark, max[side] + SLACK);
  if (pieces.length === max[side] + SLACK) {
    const values = { width: max.width, height: max.height, kind: kind.name };
    throw new InputError(
      side === 'width'
        ? msg('the grid has too many columns; the limit is {width}×{height} for {kind} levels', values)
        : msg('the grid has too many rows; the limit is {width}×{height} for {kind} levels', values),
    );
  }
  return pieces;
}

/** A CSV parser keeps quotes that follow a space, as in `"1", "0"`. Spreadsheets may write a whole number as 3.0. */
function tidy(cell: string): string {
  const text = cell.trim().toLowerCase();
  const word = text.length > 1 && text.startsWith('"') && text.endsWith('"') ? text.slice(1, -1).trim() : text;
  return word.includes('.') ? word.replace(/^(-?\d+)\.0+$/, '$1') : word;
}

/** A symbol that the user typed, as it is in a row's words. */
export function asWord(symbol: string): string {
  return tidy(plainForms(symbol));
}

/** The user's text, shortened and quoted for a message. */
export function quote(text: string): string {
  return `"${excerpt(text)}"`;
}
