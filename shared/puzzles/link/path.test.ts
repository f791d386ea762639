import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { vectors } from '../../testing/vectors.ts';
import { paintedBoard, spotOf, tilesOf } from './board.ts';
import { levelFromCells } from './cells.ts';
import { connects, findPath, openPairs, reachableTiles } from './path.ts';
import { moveOf } from './state.ts';
import { anyLevel, levelOf } from './testing/levels.ts';

const pairsOf = (level) => {
  const board = paintedBoard(level);
  return openPairs(board).map((pair) => moveOf(board, pair));
};

describe('link paths', () => {
  it('finds the pairs of every vector', () => {
    for (const { cells, margin, pairs } of vectors('link')) {
      expect(pairsOf(levelFromCells(cells, { margin }))).toEqual(pairs);
    }
  });

  it('joins the ends of ABA only through the margin', () => {
    expect(pairsOf(levelOf(['ABA']))).toEqual([[0, 0, 2, 0]]);
    expect(pairsOf(levelOf(['ABA'], { margin: false }))).toEqual([]);
  });

  it('passes through blank cells, and not through walls or around a third corner', () => {
    expect(pairsOf(levelOf(['A_A'], { margin: false }))).toHaveLength(1);
    expect(pairsOf(levelOf(['A#A'], { margin: false }))).toEqual([]);
    expect(pairsOf(levelOf(['A.#', '#..', '##A'], { margin: false }))).toEqual([]);
  });

  it('draws the shortest path', () => {
    const board = paintedBoard(levelOf(['...', '...', 'A#A', '.#.', '...']));
    expect(findPath(board, spotOf(board, 0, 2), spotOf(board, 2, 2)).map(({ x, y }) => [x, y])).toEqual([
      [0, 2],
      [0, 1],
      [2, 1],
      [2, 2],
    ]);
  });

  it('gives one answer by bridge and by walk, and paths over free cells only', () => {
    fc.assert(
      fc.property(anyLevel(), (level) => {
        const board = paintedBoard(level);
        const [a, ...others] = tilesOf(board);
        const joined = others.filter((b) => connects(board, a, b));
        expect(joined).toEqual(reachableTiles(board, a).sort((b, c) => b - c));
        expect(others.filter((b) => findPath(board, a, b))).toEqual(joined);
        for (const b of joined) {
          const [at, ...corners] = findPath(board, a, b);
          expect(corners.length).toBeLessThanOrEqual(3);
          const crossed = [];
          for (const corner of corners) {
            expect(corner.x === at.x || corner.y === at.y).toBe(true);
            while (at.x !== corner.x || at.y !== corner.y) {
              at.x += Math.sign(corner.x - at.x);
              at.y += Math.sign(corner.y - at.y);
              crossed.push(spotOf(board, at.x, at.y));
            }
          }
          expect(crossed.filter((spot) => board.cells[spot] !== 0)).toEqual([b]);
        }
      }),
    );
  });
});
