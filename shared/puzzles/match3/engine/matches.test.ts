import { expect, test } from 'vitest';
import { boardOf } from '../testing/boards.ts';
import { findMatches } from './matches.ts';

const shapesIn = (...pieces) =>
  findMatches(boardOf({ pieces })).map(({ cells, across, down }) => [cells.length, across, down]);

test('a line that crosses two others makes one match of all three, with each cell once', () => {
  expect(shapesIn('R.R', 'RRR', 'R.R')).toEqual([[7, 3, 3]]);
  expect(shapesIn('RRRR', 'RRRR', 'RRRR')).toEqual([[12, 4, 3]]);
});

test('lines that only lie side by side stay apart, whatever was found before', () => {
  shapesIn('RRR', 'RRR', 'RRR');
  expect(shapesIn('RRR', 'RRR', 'G.G')).toEqual([
    [3, 3, 0],
    [3, 3, 0],
  ]);
});
