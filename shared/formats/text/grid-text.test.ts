import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../errors.ts';
import { kindNamed, kinds } from '../../puzzles/registry.ts';
import { inWords } from '../../testing/words.ts';
import { encodeText } from '../../text.ts';
import { levelFromText, levelToText, readGrid } from './grid-text.ts';
import { textImporter } from './index.ts';

const read = (text, kind = 'link') => inWords(readGrid(text, kindNamed(kind)));
const cellsOf = (text, kind) => levelToText(read(text, kind).level, ',');

describe('reading a text grid', () => {
  it.each([
    ['commas', '1,0,2\n2,-1,1\n'],
    ['semicolons', '1;0;2\n2;-1;1'],
    ['tabs', '1\t\t2\n2\t-1\t1'],
    ['aligned spaces', '  1   0  2\n  2  -1  1 '],
    ['one character per cell', '1.2\n2#1'],
    ['a byte-order mark and CRLF', '\ufeff1,0,2\r\n2,-1,1\r\n'],
    ['old Mac line ends', '1,0,2\r2,-1,1\r'],
    ['quotes and spaces', '"1", "" ," 2 "\n"2",-1 , "1"'],
    ['empty lines around', '\n \n1,0,2\n2,-1,1\n\n\t\n'],
    ['full-width forms', '１，０，２\n２，−１，１'],
  ])('takes %s without a word', (_, text) => {
    expect(cellsOf(text)).toBe('1,0,2\n2,-1,1\n');
    expect(read(text).notes).toEqual([]);
  });

  it.each([
    ['a title', 'Level 1\n1,0,2\n2,-1,1', '"Level 1"'],
    ['a title with other separators', 'Caves, part 2; hard\n\n1.2\n2#1', 'title'],
    ["a spreadsheet's padded title", '"第一关, 简单",,\n,,\n1,,2\n2,-1,1', '第一关'],
    ['column names', 'a;b;c\n1;0;2\n2;-1;1', 'title'],
    ['an empty line inside', '1,0,2\n\n2,-1,1', 'inside the grid'],
    ['a separator after each row', '1,0,2,\n2,-1,1,', 'around the grid'],
    ["a spreadsheet's empty rows", ',,\n1,0,2\n2,-1,1\n,,', 'around the grid'],
  ])('leaves out %s, and says so', (_, text, note) => {
    expect(cellsOf(text)).toBe('1,0,2\n2,-1,1\n');
    expect(read(text).notes).toEqual([expect.stringContaining(note)]);
  });

  it('keeps empty edges where empty cells stand for 0', () => {
    expect(cellsOf(',,,\n,1,1,\n,,,')).toBe('0,0,0,0\n0,1,1,0\n0,0,0,0\n');
  });

  it('ignores letter case', () => {
    expect(read('X.\nx#', 'match3').level).toEqual(read('1,0\n7,1', 'match3').level);
    expect(read('s*', 'mines').level).toEqual(read('S*', 'mines').level);
  });

  it.each([
    ['\n\nTitle\n1,1,1\n1,1\n1,1,1', 'line 5: the row has 2 cells, but line 4 has 3 cells'],
    ['1,1\n1', 'line 2: the row has 1 cell'],
    ['1,1,1\n1,?,1', 'line 2, column 2: "?" is not a cell of a link grid'],
    ['1,l,1\n1,1,1', 'line 1, column 2: "l" is not a cell'],
    ['1,abc', 'column 2: "abc" is not a cell'],
    [' \n', 'there is no grid'],
    ['1\n'.repeat(65), '1×65 is over the limit of 64×64'],
    ['1\n'.repeat(100_000), 'too many rows; the limit is 64×64'],
    ['1,'.repeat(100_000), 'too many columns; the limit is 64×64'],
  ])('names the place and the cause of fault %#', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it('refuses text that is not UTF-8, and a kind with no text form', () => {
    const source = { path: '/levels/a.csv', kind: 'link', bytes: Uint8Array.of(0xff, 0xfe, 0x31, 0) };
    expect(() => textImporter.read(source)).toThrow('not UTF-8');
    expect(() => textImporter.read({ ...source, kind: 'xiangqi', bytes: encodeText('1') })).toThrow(
      'no form as a text grid',
    );
  });
});

describe.each(kinds.filter(({ text }) => text))('$name as text', (kind) => {
  const words = ['0', '.', '#', 'x', '-1', '*', '_', '1', '2', '8', '12', '20', '47'].filter(kind.text.accepts);
  const rowsOf = (width) =>
    fc.array(fc.array(fc.constantFrom(...words), { minLength: width, maxLength: width }), { minLength: 1 });
  const levels = fc
    .integer({ min: 1, max: 8 })
    .chain(rowsOf)
    .map((rows) => kind.text.read(rows).level);

  it('reads back what it wrote', () => {
    fc.assert(
      fc.property(levels, fc.constantFrom(',', '\t'), (level, delimiter) => {
        expect(readGrid(levelToText(level, delimiter), kind)).toEqual({ level, notes: [], doubts: expect.any(Array) });
      }),
    );
  });

  it('gives a level or an InputError for any text', () => {
    const text = fc.string({ unit: fc.constantFrom(...words, ...',;\t "\n\rS第'), maxLength: 30 });
    fc.assert(
      fc.property(text, (each) => {
        try {
          return levelFromText(each, kind).level.kind === kind.name;
        } catch (error) {
          return error instanceof InputError;
        }
      }),
      { numRuns: 1000 },
    );
  });
});
