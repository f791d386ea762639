import Papa from 'papaparse';
import { msg, type Message } from '../messages.ts';
import { decodeImport } from '../text.ts';

// What the table of levels and players' results share. Each finds its own delimiter and headings.

export interface CsvRow {
  /** From 1, as a spreadsheet counts. */
  number: number;
  cells: string[];
}

export function decodeCsv(bytes: Uint8Array, encoding?: string): string {
  return withPlainLineEnds(decodeImport(bytes, encoding));
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** `text` has plain line ends. With `mostRows`, the rest of it is not read. */
export function parseCsv(text: string, delimiter: string, mostRows = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: mostRows });
}

export function numberedRows(table: readonly string[][]): CsvRow[] {
  return table.map((cells, index) => ({ number: index + 1, cells }));
}

export function placeOfError({ row = 0 }: Papa.ParseError): Message {
  return msg('row {row}', { row: row + 1 });
}
