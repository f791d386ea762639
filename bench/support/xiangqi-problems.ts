import { checkSetup } from '../../shared/puzzles/xiangqi/check.ts';
import { formatFen } from '../../shared/puzzles/xiangqi/fen.ts';
import { afterMove, isInCheck, movesOf } from '../../shared/puzzles/xiangqi/move.ts';
import {
  BLACK,
  canStand,
  cellOf,
  PIECE_SYMBOLS,
  POINTS,
  RED,
  type Setup,
} from '../../shared/puzzles/xiangqi/pieces.ts';
import { Random } from '../../shared/random.ts';

/** The rows from the top in which each group stands: the attackers of both sides are near the enemy's palace. */
const GROUPS = [
  { letters: 'kaabb', rows: [0, 4] },
  { letters: 'RRNNCCPP', rows: [0, 5] },
  { letters: 'Krpp', rows: [7, 9] },
];

/**
 * Random positions in the manner of the classical problems: Red has a strong attack, and Black threatens mate in one.
 * No solver chooses them, so they favour none, and some have no win.
 */
export function randomProblems(count: number, seed: number): string[] {
  const random = Random.seeded(seed);
  const problems: string[] = [];
  while (problems.length < count) {
    const pieces = new Uint8Array(POINTS);
    for (const { letters, rows } of GROUPS) {
      for (const letter of letters) {
        if (/[RNCP]/.test(letter) && random.below(3) === 0) continue;
        const piece = PIECE_SYMBOLS.indexOf(letter);
        const isFree = (point: number): boolean =>
          pieces[point] === 0 && canStand(piece, point) && cellOf(point)[1] >= rows[0] && cellOf(point)[1] <= rows[1];
        pieces[random.pick([...pieces.keys()].filter(isFree))] = piece;
      }
    }
    const red: Setup = { pieces, side: RED };
    const isProblem = checkSetup(red).length === 0 && !isInCheck(red) && matesInOne({ pieces, side: BLACK });
    if (isProblem && !matesInOne(red)) problems.push(formatFen(red));
  }
  return problems;
}

function matesInOne(setup: Setup): boolean {
  return movesOf(setup).some((move) => movesOf(afterMove(setup, move)).length === 0);
}
