import { columnOf, HEX_TURN, MAX_SHEET_SIDE, orientationOf, rowOf, tileRef } from '../autotile/tile-ref.ts';
import { InputError, within } from '../errors.ts';
import type { Size } from '../grid/grid.ts';
import { NumberCache } from '../grid/number-cache.ts';
import { msg } from '../messages.ts';
import { encodeText } from '../text.ts';
import type { Plane, WritablePlane } from './model.ts';
import { createPlane, type PlaneSpec } from './plane.ts';

/** A plane in a file: one string per row. An optional plane lists only the rows that hold something, by number. */
export type Rows = string[] | Record<string, string>;

/** All that writing a plane needs to know. It is plain data. */
export type RowFormat = Pick<PlaneSpec, 'values' | 'empty' | 'optional'>;

/** Whole rows of a plane, from the row `top` on. */
export interface Band extends Pick<Plane, 'width' | 'cells'> {
  top: number;
}

/** Added to the orientation of a tile that has `HEX_TURN`. */
const HEX_ORIENTATIONS = 8;
const LONGEST_TOKEN = `(${MAX_SHEET_SIDE},${MAX_SHEET_SIDE},15)`.length;

const decoder = new TextDecoder();

/** How one cell is written: a symbol, `(200)` for a value without one, or `(column,row[,orientation])` for a tile. */
export function tokenOf({ values }: RowFormat, value: number): string {
  if (values !== 'tiles') return values.symbols[value] ?? `(${value})`;
  if (!value) return '.';
  const turn = orientationOf(value) + (value & HEX_TURN ? HEX_ORIENTATIONS : 0);
  return `(${columnOf(value)},${rowOf(value)}${turn ? `,${turn}` : ''})`;
}

export function highestValue({ values }: PlaneSpec): number {
  if (values === 'tiles') return tileRef(MAX_SHEET_SIDE - 1, MAX_SHEET_SIDE - 1, 7) | HEX_TURN;
  return values.max ?? values.symbols.length - 1;
}

export function writeRows(spec: RowFormat, plane: Plane): Rows {
  const rows = numberedRows(spec, { ...plane, top: 0 });
  return spec.optional ? Object.fromEntries(rows) : rows.map(([, row]) => row);
}

/** The rows of a band that stand in the file. */
export function numberedRows(spec: RowFormat, { top, width, cells }: Band): [y: number, row: string][] {
  const write = rowWriter(spec, width);
  const rows: [number, string][] = [];
  for (let start = 0; start < cells.length; start += width) {
    const row = cells.subarray(start, start + width);
    if (!spec.optional || !holdsOnly(row, spec.empty ?? 0)) rows.push([top + start / width, write(row)]);
  }
  return rows;
}

function holdsOnly(row: Plane['cells'], value: number): boolean {
  for (let x = 0; x < row.length; x++) if (row[x] !== value) return false;
  return true;
}

/** It collects a row as bytes, because joining a string for each of millions of cells takes seconds. */
function rowWriter(spec: RowFormat, width: number): (row: Plane['cells']) => string {
  const symbols = encodeText(spec.values === 'tiles' ? '.' : spec.values.symbols);
  const text = new Uint8Array(width * LONGEST_TOKEN);
  const tokens: string[] = [];
  let tokenNumbers: NumberCache | undefined;
  const tokenFor = (value: number): string => {
    tokenNumbers ??= new NumberCache((each) => tokens.push(tokenOf(spec, each)) - 1);
    return tokens[tokenNumbers.get(value, 0)];
  };
  return (row) => decoder.decode(text.subarray(0, writeRow(row, text, symbols, tokenFor)));
}

/** Returns the length of the text. */
function writeRow(
  row: Plane['cells'],
  text: Uint8Array,
  symbols: Uint8Array,
  tokenFor: (value: number) => string,
): number {
  const [width, symbolCount] = [row.length, symbols.length];
  let length = 0;
  for (let x = 0; x < width; x++) {
    const value = row[x];
    if (value < symbolCount) {
      text[length++] = symbols[value];
      continue;
    }
    const token = tokenFor(value);
    for (let at = 0; at < token.length; at++) text[length++] = token.charCodeAt(at);
  }
  return length;
}

export function readRows(spec: PlaneSpec, rows: Rows, level: Size): WritablePlane {
  const plane = createPlane(spec, level);
  const { width, height, cells } = plane;
  const entries = Object.entries(rows);
  if (!spec.optional && entries.length !== height) {
    throw new InputError(
      msg('it has {rows, plural, one {# row} other {# rows}}, not {height}', { rows: entries.length, height }),
    );
  }
  const symbols = symbolValues(spec);
  for (const [key, text] of entries) {
    const y = Number(key);
    within(msg('row {y}', { y }), () => {
      if (y >= height) throw new InputError(msg('the last row is {y}', { y: height - 1 }));
      readRow(spec, symbols, text, cells.subarray(y * width, (y + 1) * width));
    });
  }
  return plane;
}

/** By character code; -1 where the character is no symbol. */
function symbolValues({ values }: PlaneSpec): Int16Array {
  const table = new Int16Array(128).fill(-1);
  [...(values === 'tiles' ? '.' : values.symbols)].forEach((symbol, value) => (table[symbol.charCodeAt(0)] = value));
  return table;
}

function readRow(spec: PlaneSpec, symbols: Int16Array, text: string, row: WritablePlane['cells']): void {
  let x = 0;
  for (let at = 0; at < text.length; at++, x++) {
    let value = symbols[text.charCodeAt(at)] ?? -1;
    if (value < 0) {
      const end = text[at] === '(' ? Math.max(at, text.indexOf(')', at)) : at;
      const token = text.slice(at, end + 1);
      value = bracketedValue(spec, token);
      if (value < 0)
        throw new InputError(msg('"{token}" is not a value of this plane', { token: token.slice(0, 20) }), [
          msg('column {x}', { x }),
        ]);
      at = end;
    }
    row[x] = value;
  }
  if (x !== row.length)
    throw new InputError(
      msg('it has {cells, plural, one {# cell} other {# cells}}, not {width}', { cells: x, width: row.length }),
    );
}

function bracketedValue(spec: PlaneSpec, token: string): number {
  if (spec.values !== 'tiles') {
    const value = Number(/^\((\d+)\)$/.exec(token)?.[1]);
    return value <= highestValue(spec) ? value : -1;
  }
  const [, column, row, turn = 0] = /^\((\d+),(\d+)(?:,(\d|1[0-5]))?\)$/.exec(token) ?? [];
  if (!(Math.max(Number(column), Number(row)) < MAX_SHEET_SIDE)) return -1;
  return tileRef(+column, +row, +turn % HEX_ORIENTATIONS) | (+turn >= HEX_ORIENTATIONS ? HEX_TURN : 0);
}
