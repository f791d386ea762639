import {
  BOARD,
  CANNON,
  cellOf,
  CHARIOT,
  GENERAL,
  HORSE,
  PIECES,
  POINTS,
  RED,
  roleOf,
  sideOf,
  SOLDIER,
  type Role,
} from '../pieces.ts';
import { ARMY_SIZE, type Board } from './board.ts';
import { contentOf, squareOf, SQUARES, WALL } from './squares.ts';

/** By role. A soldier at home is 100. */
export const MATERIAL = Int16Array.of(0, 0, 200, 200, 420, 950, 450, 100);

/** `rank` counts from the piece's own side, and `centre` from 0 on the edge files to 4 on the middle one. */
function placementBonus(role: Role, centre: number, rank: number): number {
  switch (role) {
    case GENERAL:
      return centre * 8 - rank * 25;
    case HORSE:
      return Math.min(centre, 3) * 10 + Math.min(rank, 7) * 9 - (centre === 4 && rank === 1 ? 50 : 0);
    case CHARIOT:
      return Math.min(centre, 3) * 8 + Math.min(rank, 4) * 7 + (centre > 0 ? 10 : 0);
    case CANNON:
      return (centre === 4 ? 30 : centre * 3) + (rank === 9 && centre < 2 ? 20 : 0);
    case SOLDIER:
      if (rank < 5) return (rank - 3) * centre * 5;
      return rank === 9 ? 20 : 70 + centre * 12 + (rank - 5) * centre * 6;
    default:
      return centre === 4 ? 15 : 0;
  }
}

/** At `content * SQUARES + square`, from Red's point of view. */
const VALUES = new Int16Array(WALL * SQUARES);
for (const piece of PIECES) {
  const isRed = sideOf(piece) === RED;
  for (let point = 0; point < POINTS; point++) {
    const [x, y] = cellOf(point);
    const bonus = placementBonus(roleOf(piece), 4 - Math.abs(x - 4), isRed ? BOARD.height - 1 - y : y);
    VALUES[contentOf(piece) * SQUARES + squareOf(point)] = (MATERIAL[roleOf(piece)] + bonus) * (isRed ? 1 : -1);
  }
}

/** How far ahead the side to move is. */
export function evaluate({ armies, squares, side }: Board): number {
  let lead = 0;
  for (let slot = 0; slot < 2 * ARMY_SIZE; slot++) {
    const square = armies[slot];
    if (square !== 0) lead += VALUES[squares[square] * SQUARES + square];
  }
  return side === RED ? lead : -lead;
}
