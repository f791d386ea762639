import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGrid, gridFromRows } from '../grid/grid.ts';
import { cellRect, contains, grow } from '../grid/rect.ts';
import { vectors } from '../testing/vectors.ts';
import { borderPieceNames, solveBorders, solveBordersIn } from './borders.ts';

const listed = (pieces) => pieces.map(({ piece, x, y }) => `${piece} ${x} ${y}`).sort();

describe('the border solver', () => {
  it('matches the vectors, which use all 14 pieces', () => {
    const used = new Set();
    for (const { mask, pieces } of vectors('borders')) {
      const solved = solveBorders(gridFromRows(mask.map((row) => [...row].map((cell) => Number(cell === '#')))));
      expect(listed(solved)).toEqual(pieces);
      for (const { piece } of solved) used.add(piece);
    }
    expect(used).toEqual(new Set(borderPieceNames));
  });

  it('takes any value but 0 for land', () => {
    expect(solveBorders(gridFromRows([[7, 0, 255]]))).toEqual(solveBorders(gridFromRows([[1, 0, 1]])));
  });

  it('gives the full solve when only the cells around each change are solved again', () => {
    const cell = fc.record({ x: fc.nat(6), y: fc.nat(4) });
    fc.assert(
      fc.property(fc.array(cell, { maxLength: 60 }), (toggled) => {
        const mask = createGrid(7, 5);
        let pieces = [];
        for (const point of toggled) {
          mask.cells[point.y * 7 + point.x] ^= 1;
          const dirty = grow(cellRect(point), 1);
          pieces = [...pieces.filter(({ x, y }) => !contains(dirty, x, y)), ...solveBordersIn(mask, dirty)];
        }
        expect(listed(pieces)).toEqual(listed(solveBorders(mask)));
      }),
    );
  });
});
