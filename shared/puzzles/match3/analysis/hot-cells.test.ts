import { expect, test } from 'vitest';
import { emptyContext } from '../../../pack/context.ts';
import { definePiece } from '../definitions/piece.ts';
import { sketchLevel } from '../sketch.ts';
import { hotCells } from './hot-cells.ts';

const context = { ...emptyContext, definitions: [definePiece('coin', 'Coin', { place: 'collectable' })] };
const hotColumns = (goal, heat) =>
  hotCells(sketchLevel({ pieces: ['.....'] }, { goals: [goal] }), heat, context).map(({ x }) => x);

test('with a goal on the board, every cell that is often left unfinished is marked, hottest first', () => {
  expect(hotColumns({ type: 'jelly' }, [0.5, 0.6, 0.02, 0.9, 0.4])).toEqual([3, 1, 0, 4]);
});

test.each([
  { type: 'score', amount: 100 },
  { type: 'piece', piece: 'coin', amount: 3 },
])('with only a $type goal, only the cells that stand out are marked', (goal) => {
  expect(hotColumns(goal, [0.7, 0.8, 0.9, 0.8, 1])).toEqual([]);
  expect(hotColumns(goal, [0.1, 0.15, 0.6, 0.1, 0.2])).toEqual([2]);
});
