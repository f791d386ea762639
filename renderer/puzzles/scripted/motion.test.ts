import { expect, it } from 'vitest';
import { motionsOf } from './motion.ts';

const at = (piece, x, id?) => ({ piece, x, y: 0, id });
const summary = (motions) => motions.map(({ piece, from, to }) => [piece, from?.x, to?.x]);

it('glides a piece with an id, and the box that it pushes', () => {
  const before = [at('box', 1), at('box', 5), at('player', 0, 1)];
  expect(summary(motionsOf(before, [at('box', 2), at('box', 5), at('player', 1, 1)], 'right'))).toEqual([
    ['box', 1, 2],
    ['box', 5, 5],
    ['player', 0, 1],
  ]);
});

it('glides the dragged piece, and fades the one that it takes', () => {
  expect(summary(motionsOf([at('peg', 0), at('peg', 1)], [at('peg', 2)], [0, 0, 2, 0]))).toEqual([
    ['peg', 1, undefined],
    ['peg', 0, 2],
  ]);
});

it('moves nothing for a tap', () => {
  const motions = motionsOf([at('on', 0), at('off', 1)], [at('off', 0), at('on', 1)], [0, 0]);
  expect(motions.filter(({ from, to }) => from && to)).toEqual([]);
});
