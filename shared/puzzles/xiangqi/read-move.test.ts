import fc from 'fast-check';
import { expect, it } from 'vitest';
import { OPENING_FEN, parseFen } from './fen.ts';
import { movesOf } from './move.ts';
import { formatMove } from './notation.ts';
import { readMove } from './read-move.ts';
import { legalSetups } from './testing/setups.ts';

const THREE = '4k4/9/6P2/6P2/6P2/9/9/9/9/3K5 w';
const FIVE = '4k4/6P2/6P2/6P2/6P2/6P2/9/9/9/3K5 w';
const TWO_FILES = '4k4/9/2P3P2/2P3P2/6P2/9/9/9/9/3K5 w';

it.each([
  [OPENING_FEN, 'h2e2', 'h2e2 H2-E2 C2=5 C2.5 c2.5!? 炮二平五 砲2平5 炮２平５'],
  [OPENING_FEN, 'g0e2', 'E3+5 B3+5 相三进五 象三進五'],
  ['4k4/9/9/R8/9/9/R8/9/9/3K5 w', 'a6b6', 'R+=8 +R=8 前车平八 前俥平八'],
  ['4k4/9/9/R8/9/9/R8/9/9/3K5 w', 'a6a9', 'R++3 R9+3 车九进三'],
  ['4k4/9/9/9/9/9/9/5A3/9/3K1A3 w', 'f2e1', 'A4-5 前仕退五'],
  [THREE, 'g7f7', '13=4 P+.4 前兵平四 一兵平四'],
  [THREE, 'g6f6', '23=4 P3.4 中兵平四 二兵平四'],
  [THREE, 'g5f5', '33=4 P-.4 后兵平四 後兵平四'],
  [FIVE, 'g8f8', '13=4 ++.4 一兵平四'],
  [FIVE, 'g7f7', '23=4 P+.4 二兵平四'],
  [FIVE, 'g5f5', '43=4 P-.4 四兵平四'],
  [TWO_FILES, 'c7d7', '17=6 7+.6 前七平六 前兵七平六 四兵平六'],
])('reads in %s the move %s from %s', (fen, move, texts) => {
  for (const text of texts.split(' ')) expect([text, readMove(parseFen(fen), text)]).toEqual([text, move]);
});

it('refuses a move that is illegal, or that could be two', () => {
  expect(() => readMove(parseFen(OPENING_FEN), 'R1+5')).toThrow('"R1+5" is not a legal move for Red');
  expect(() => readMove(parseFen('4k4/9/9/R8/9/9/R8/9/9/3K5 w'), 'R9=8')).toThrow('more than one move');
});

it('reads back every move that it writes', () => {
  const setups = fc.oneof(legalSetups(30), fc.constantFrom(THREE, FIVE, TWO_FILES).map(parseFen));
  fc.assert(
    fc.property(setups, fc.constantFrom('wxf', 'traditional', 'simplified'), (setup, notation) => {
      const moves = movesOf(setup);
      expect(moves.map((move) => readMove(setup, formatMove(setup, move, notation)))).toEqual(moves);
    }),
  );
});
