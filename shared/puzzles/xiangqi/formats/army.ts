import { InputError } from '../../../errors.ts';
import { msg } from '../../../messages.ts';
import { pointName } from '../move.ts';
import { PIECE_SYMBOLS, POINTS } from '../pieces.ts';

/** XQF and DhtmlXQ both give a place for each of the 32 pieces, in this order. */
const ORDER = 'RNBAKABNRCCPPPPPrnbakabnrccppppp';
export const PIECE_COUNT = ORDER.length;

/** `points` has null for a piece that is off the board. */
export function placePieces(points: readonly (number | null)[]): Uint8Array {
  const pieces = new Uint8Array(POINTS);
  for (const [index, point] of points.entries()) {
    if (point === null) continue;
    if (pieces[point] !== 0) throw new InputError(msg('two pieces stand on {point}', { point: pointName(point) }));
    pieces[point] = PIECE_SYMBOLS.indexOf(ORDER[index]);
  }
  return pieces;
}

/** The move in ICCS. For an invalid move, a text that no notation accepts. */
export function moveBetween(from: number | null, to: number | null): string {
  return [from, to].map((point) => (point === null ? '--' : pointName(point))).join('');
}
