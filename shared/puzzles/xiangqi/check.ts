import { msg } from '../../messages.ts';
import type { Problem } from '../contract.ts';
import { error } from '../problem.ts';
import { isInCheck, pointName } from './move.ts';
import {
  BOARD,
  canStand,
  cellOf,
  GENERAL,
  opposite,
  pieceName,
  pieceOf,
  PIECES,
  pointsOf,
  ROLE_FACTS,
  roleName,
  roleOf,
  SIDE_NAMES,
  sideOf,
  type Setup,
} from './pieces.ts';

/** Everything that keeps a setup from being a position in a game. */
export function checkSetup(setup: Setup): Problem[] {
  const problems = PIECES.flatMap((piece) => [...checkCount(setup, piece), ...checkPoints(setup, piece)]);
  // Attacks can be worked out only if both sides have a legal set of pieces.
  return problems.length > 0 ? problems : checkWaitingSide(setup);
}

function checkCount({ pieces }: Setup, piece: number): Problem[] {
  const points = pointsOf(pieces, piece);
  const side = SIDE_NAMES[sideOf(piece)];
  const { count } = ROLE_FACTS[roleOf(piece)];
  if (points.length > count) {
    const message = msg('{side} has {found} {role}, but at most {count} can be in play.', {
      side,
      found: points.length,
      role: roleName(piece, points.length),
      count,
    });
    return [error('too-many-pieces', message, points.map(cellOf))];
  }
  if (points.length > 0 || roleOf(piece) !== GENERAL) return [];
  const palace = [...pieces.keys()].filter((point) => canStand(piece, point));
  return [
    error('missing-general', msg('{side} has no general. Place one in the palace.', { side }), palace.map(cellOf)),
  ];
}

function checkPoints({ pieces }: Setup, piece: number): Problem[] {
  const stray = pointsOf(pieces, piece).filter((point) => !canStand(piece, point));
  if (stray.length === 0) return [];
  const names = stray.slice(0, 5).map(pointName);
  const message = msg('A {piece} can never reach {names}{more, plural, =0 {} other { and others}}.', {
    piece: pieceName(piece),
    names,
    more: stray.length - names.length,
  });
  return [error('unreachable-point', message, stray.map(cellOf))];
}

function checkWaitingSide({ pieces, side }: Setup): Problem[] {
  const waiting = opposite(side);
  if (!isInCheck({ pieces, side: waiting })) return [];
  const generals = [waiting, side].map((each) => pieces.indexOf(pieceOf(each, GENERAL)));
  if (areFacing(pieces, generals)) {
    return [error('waiting-side-in-check', msg('The generals face each other on an open file.'), generals.map(cellOf))];
  }
  const message = msg("{waiting} is in check, but it is {side}'s move.", {
    waiting: SIDE_NAMES[waiting],
    side: SIDE_NAMES[side],
  });
  return [error('waiting-side-in-check', message, [cellOf(generals[0])])];
}

function areFacing(pieces: Uint8Array, generals: readonly number[]): boolean {
  let point = Math.min(...generals) + BOARD.width;
  while (pieces[point] === 0) point += BOARD.width;
  return point === Math.max(...generals);
}
