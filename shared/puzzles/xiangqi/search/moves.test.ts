import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { vectors } from '../../../testing/vectors.ts';
import { parseFen } from '../fen.ts';
import { movesOf } from '../move.ts';
import { opposite } from '../pieces.ts';
import { legalSetups } from '../testing/setups.ts';
import { Board } from './board.ts';
import { Exposure } from './exposure.ts';
import { generateUnchecked, hasLegalMove, legalMoves, MAX_MOVES } from './moves.ts';
import { perft } from './perft.ts';
import { targetOf } from './squares.ts';
import { isSafeFromStalemate } from './stalemate.ts';

const uncheckedMoves = (board) => {
  const list = new Int32Array(MAX_MOVES);
  return [...list.subarray(0, generateUnchecked(board, list, 0))];
};

const after = (board, move, look) => {
  const undo = board.make(move);
  const seen = look();
  board.unmake(move, undo);
  return seen;
};

describe('move generation', () => {
  it.each(vectors('xiangqi-perft'))('counts the published leaves of $fen', ({ fen, nodes }) => {
    expect([1, 2, 3, 4].map((depth) => perft(parseFen(fen), depth))).toEqual(nodes.slice(0, 4));
  });

  it.each([
    ['a blocked leg stops a horse', '3k5/9/9/9/9/9/9/9/9/NR2K4 w', 'a0', ['b2']],
    ['an elephant needs its eye and stays home', '3k5/9/9/9/9/2B6/1n7/9/9/4K4 w', 'c4', ['e2']],
    ['a cannon takes only over one screen', '3k5/9/9/r8/n8/9/p8/9/9/CN2K4 w', 'a0', ['a1', 'a2', 'a5']],
    ['a soldier at home goes only forward', '3k5/9/9/9/9/2P6/9/9/9/4K4 w', 'c4', ['c5']],
    ['a soldier over the river also goes sideways', '3k5/9/9/9/2P6/9/9/9/9/4K4 w', 'c5', ['b5', 'c6', 'd5']],
    ['generals keep to the palace and never face', '4k4/9/9/9/9/9/9/3K5/9/9 w', 'd2', ['d1']],
    ['a piece between the generals is pinned', '4k4/9/9/9/4N4/9/9/9/9/4K4 w', 'e5', []],
    ['no piece may become a screen for an enemy cannon', '3k5/4c4/9/9/9/9/9/9/9/3AK4 w', 'd0', []],
  ])('%s', (_, fen, from, targets) => {
    const moves = movesOf(parseFen(fen)).filter((move) => move.startsWith(from));
    expect(moves.map((move) => move.slice(2)).sort()).toEqual(targets);
  });

  it('allows exactly the moves after which the general cannot be taken', () => {
    fc.assert(
      fc.property(legalSetups(22), (setup) => {
        const board = new Board(setup);
        const canTakeGeneral = () =>
          uncheckedMoves(board).some((reply) => targetOf(reply) === board.generalOf(setup.side));
        const areFacing = () => {
          let square = board.generalOf(1) + 16;
          while (board.squares[square] === 0) square += 16;
          return square === board.generalOf(0);
        };
        const safe = uncheckedMoves(board).filter((move) =>
          after(board, move, () => !canTakeGeneral() && !areFacing()),
        );
        expect(legalMoves(board)).toEqual(safe);
        expect(hasLegalMove(board)).toBe(safe.length > 0);
      }),
      { numRuns: 1500 },
    );
  });

  it("lets the solver's shortcuts miss no check and no stalemate", () => {
    const exposure = new Exposure();
    fc.assert(
      fc.property(fc.oneof(legalSetups(7), legalSetups(22)), (setup) => {
        const board = new Board(setup);
        const moves = legalMoves(board);
        const checks = moves.filter((move) => after(board, move, () => board.inCheck()));
        const stalemates = moves.filter((move) => after(board, move, () => !board.inCheck() && !hasLegalMove(board)));
        exposure.survey(board, opposite(setup.side));
        expect(checks.filter((move) => !exposure.mayCheck(board, move))).toEqual([]);
        expect(stalemates.length > 0 && isSafeFromStalemate(board, opposite(setup.side))).toBe(false);
      }),
      { numRuns: 3000 },
    );
  });
});
