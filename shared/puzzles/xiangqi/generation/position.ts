import type { Random } from '../../../random.ts';
import {
  ADVISOR,
  BLACK,
  BOARD,
  CANNON,
  canStand,
  cellOf,
  CHARIOT,
  ELEPHANT,
  GENERAL,
  HORSE,
  opposite,
  pieceOf,
  POINTS,
  RED,
  ROLE_FACTS,
  roleOf,
  sideOf,
  SOLDIER,
  type Role,
  type Setup,
  type Side,
} from '../pieces.ts';
import { Board } from '../search/board.ts';

// A problem is composed with Red to move, and turned round at the end if it is Black's.

/** One piece for each point. */
export type Position = Uint8Array;

/** Where on the board a piece is put: at home, or against the other side's general. */
export type Post = 'home' | 'attack';

/** How often a piece stands on each rank, counted from its own side. */
const RANK_WEIGHTS: Record<Post, Partial<Record<Role, number[]>>> = {
  home: {
    [GENERAL]: [30, 3, 1],
    [ADVISOR]: [5, 12, 1],
    [ELEPHANT]: [6, 0, 2, 0, 1],
    [HORSE]: [1, 2, 4, 2, 2],
    [CHARIOT]: [2, 2, 2, 2, 2],
    [CANNON]: [1, 2, 4, 2, 1],
    [SOLDIER]: [0, 0, 0, 3, 1],
  },
  attack: {
    [HORSE]: [0, 0, 0, 0, 1, 3, 4, 4, 4, 1],
    [CHARIOT]: [0, 0, 1, 1, 2, 3, 3, 3, 4, 3],
    [CANNON]: [0, 1, 2, 1, 2, 3, 3, 2, 2, 4],
    [SOLDIER]: [0, 0, 0, 0, 0, 0, 1, 3, 4],
  },
};
/** Guards keep to the middle, and an attacker that moves slowly must already be near the palace. */
const FILE_WEIGHTS: Record<Post, Partial<Record<Role, number[]>>> = {
  home: { [GENERAL]: [0, 0, 0, 1, 2, 1, 0, 0, 0], [ELEPHANT]: [1, 0, 1, 0, 6, 0, 1, 0, 1] },
  attack: { [HORSE]: [1, 3, 4, 3, 2, 3, 4, 3, 1], [SOLDIER]: [0, 0, 2, 4, 3, 4, 2, 0, 0] },
};

const urns = new Map<string, number[]>();

/** The points that a piece may be put on, each repeated in proportion to its likelihood. */
function weightedPoints(piece: number, post: Post): number[] {
  const role = roleOf(piece);
  const urn =
    urns.get(post + piece) ??
    Array.from({ length: POINTS }, (_, point) => {
      const onFile = FILE_WEIGHTS[post][role]?.[cellOf(point)[0]] ?? 1;
      const weight = canStand(piece, point) ? onFile * (RANK_WEIGHTS[post][role]?.[rankOf(piece, point)] ?? 0) : 0;
      return new Array<number>(weight).fill(point);
    }).flat();
  urns.set(post + piece, urn);
  return urn;
}

function rankOf(piece: number, point: number): number {
  const [, y] = cellOf(point);
  return sideOf(piece) === RED ? BOARD.height - 1 - y : y;
}

export function hasCrossed(piece: number, point: number): boolean {
  return rankOf(piece, point) >= BOARD.height / 2;
}

/** Puts a piece on a likely point that is free. It gives up if the army has no more of it, or there is no room. */
export function place(
  position: Position,
  piece: number,
  post: Post,
  random: Random,
  isLocked: (point: number) => boolean,
): boolean {
  const role = roleOf(piece);
  if (position.filter((other) => other === piece).length >= ROLE_FACTS[role].count) return false;
  for (let tries = 0; tries < 8; tries++) {
    const point = random.pick(weightedPoints(piece, post));
    // A soldier cannot leave its file before the river, so two are never on one there.
    const isDoubled =
      role === SOLDIER && post === 'home' && [-1, 1].some((step) => position[point + step * BOARD.width] === piece);
    if (position[point] !== 0 || isLocked(point) || isDoubled) continue;
    position[point] = piece;
    return true;
  }
  return false;
}

export function pointsOfSide(position: Position, side: Side): number[] {
  return [...position.keys()].filter((point) => position[point] !== 0 && sideOf(position[point]) === side);
}

/** The points of Red's chariots, horses and cannons, and of its soldiers that have crossed the river. */
export function attackersOf(position: Position): number[] {
  return pointsOfSide(position, RED).filter((point) => {
    const role = roleOf(position[point]);
    return role === SOLDIER ? hasCrossed(position[point], point) : role >= HORSE;
  });
}

/** How many things would surprise a player in a real game: Black far ahead, or its general out and unguarded. */
export function oddities(position: Position): number {
  const countOf = (side: Side, roles: readonly Role[]): number =>
    position.filter((piece) => piece !== 0 && sideOf(piece) === side && roles.includes(roleOf(piece))).length;
  const general = pieceOf(BLACK, GENERAL);
  return (
    Math.max(0, countOf(BLACK, [CHARIOT, HORSE, CANNON]) - countOf(RED, [CHARIOT, HORSE, CANNON]) - 1) +
    Math.max(0, 2 - countOf(BLACK, [ADVISOR, ELEPHANT])) +
    rankOf(general, position.indexOf(general))
  );
}

export function without(position: Position, point: number): Position {
  return position.with(point, 0);
}

/** Null if either general is in check. */
export function calmBoard(pieces: Position, side: Side = RED): Board | null {
  const board = new Board({ pieces, side });
  return board.inCheck(RED) || board.inCheck(BLACK) ? null : board;
}

/** The same position for the other colour. */
export function turned(position: Position): Position {
  return position.toReversed().map((piece) => piece && pieceOf(opposite(sideOf(piece)), roleOf(piece)));
}

export function asRedToMove({ pieces, side }: Setup): Position {
  return side === RED ? pieces : turned(pieces);
}
