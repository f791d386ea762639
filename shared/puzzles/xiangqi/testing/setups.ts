import fc from 'fast-check';
import { checkSetup } from '../check.ts';
import { canStand, GENERAL, PIECES, POINTS, ROLE_FACTS, roleOf } from '../pieces.ts';

const allPoints = [...Array(POINTS).keys()];
const placed = (piece, points) =>
  fc.constantFrom(...points.filter((point) => canStand(piece, point))).map((point) => [piece, point]);

/** Positions that pass the checks. Pieces crowd the middle files, where pins, screens and mates are. */
export const legalSetups = (mostPieces) => {
  const middle = allPoints.filter((point) => Math.abs((point % 9) - 4) <= 2);
  const generals = PIECES.filter((piece) => roleOf(piece) === GENERAL).map((piece) => placed(piece, middle));
  const other = fc.oneof(...PIECES.filter((piece) => roleOf(piece) !== GENERAL).map((piece) => placed(piece, middle)));
  return fc
    .tuple(fc.tuple(...generals), fc.array(other, { maxLength: mostPieces, size: 'max' }), fc.constantFrom(0, 1))
    .map(([first, rest, side]) => {
      const pieces = new Uint8Array(POINTS);
      for (const [piece, point] of [...first, ...rest]) {
        const room = pieces.filter((each) => each === piece).length < ROLE_FACTS[roleOf(piece)].count;
        if (room && pieces[point] === 0) pieces[point] = piece;
      }
      return { pieces, side };
    })
    .filter((setup) => checkSetup(setup).length === 0);
};
