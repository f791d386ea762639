import { BOARD, canStand, cellOf, PIECES, POINTS, roleOf, sideOf, type Side } from '../pieces.ts';

// Searches use a board 16 squares wide with a wall around the 9×10 points, so no step needs a bounds test.

export const SQUARES = 256;
const STRIDE = 16;
const MARGIN = 2;

/** A square holds 0, or a role in its low bits and its side's flag. The wall has both flags and no role. */
export const ROLE_BITS = 7;
export const WALL = 24;

export function flagOf(side: Side): number {
  return 8 << side;
}

export function contentOf(piece: number): number {
  return piece === 0 ? 0 : flagOf(sideOf(piece)) | roleOf(piece);
}

export function squareOf(point: number): number {
  const [x, y] = cellOf(point);
  return (y + MARGIN) * STRIDE + x + MARGIN;
}

export function pointOf(square: number): number {
  return ((square >> 4) - MARGIN) * BOARD.width + (square & 15) - MARGIN;
}

/** On one file or one rank. */
export function areAligned(a: number, b: number): boolean {
  return (a ^ b) < STRIDE || ((a ^ b) & 15) === 0;
}

export const STRAIGHT = Int8Array.of(-STRIDE, -1, 1, STRIDE);
export const DIAGONAL = Int8Array.of(-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1);

/** A soldier's step, by side. */
export const FORWARD = Int8Array.of(-STRIDE, STRIDE);

/** Two jumps for each of `STRAIGHT`, which is the leg that blocks them. */
export const HORSE_JUMPS = Int8Array.of(-33, -31, -18, 14, -14, 18, 31, 33);

/** Where horses stand to attack a square: two for each of `DIAGONAL`, which is the leg that blocks them. */
export const HORSE_ATTACKS = Int8Array.of(-33, -18, -31, -14, 14, 31, 18, 33);

/** 1 at `content * SQUARES + square` where that piece may ever stand. It holds the palaces and the river. */
export const ALLOWED = new Uint8Array(WALL * SQUARES);
for (const piece of PIECES) {
  for (let point = 0; point < POINTS; point++) {
    ALLOWED[contentOf(piece) * SQUARES + squareOf(point)] = Number(canStand(piece, point));
  }
}

// A move is one number: the square it leaves, and above that the square it reaches.

export function moveOf(from: number, to: number): number {
  return from | (to << 8);
}

export function originOf(move: number): number {
  return move & 255;
}

export function targetOf(move: number): number {
  return move >> 8;
}
