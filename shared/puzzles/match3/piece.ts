/**
 * What lies on one layer of a cell, in one number. From the lowest bits up:
 * - 4 bits: the colour that it matches as, from 1 to 8, or 0 for none;
 * - 11 bits: its form, which is a definition with a number of hits left, and indexes the catalogue's tables;
 * - 7 bits: its countdown;
 * - 8 bits: colours that do not match, one bit each: its own, or those that it still needs;
 * - 1 bit: it is part of a large piece.
 */
export type Piece = number;

export const EMPTY = 0;
/** The forms of the built-in pieces are the same on every board. */
export const GEM = 0x10;
export const BLANK = 0xc0;
export const LARGE = 1 << 30;

/** A side piece belongs to the cell on its left or above it. */
export const layers = ['cell', 'under', 'over', 'right', 'bottom'] as const;
export type Layer = (typeof layers)[number];

export function colorOf(piece: Piece): number {
  return piece & 0xf;
}

export function withColor(piece: Piece, color: number): Piece {
  return (piece & ~0xf) | color;
}

export function formOf(piece: Piece): number {
  return (piece >> 4) & 0x7ff;
}

export function withForm(piece: Piece, form: number): Piece {
  return (piece & ~0x7ff0) | (form << 4);
}

export function countdownOf(piece: Piece): number {
  return (piece >> 15) & 0x7f;
}

export function withCountdown(piece: Piece, moves: number): Piece {
  return (piece & ~(0x7f << 15)) | (moves << 15);
}

export function colorBit(color: number): number {
  return (1 << color) >> 1;
}

export function colorSetOf(piece: Piece): number {
  return (piece >> 22) & 0xff;
}

export function withColorSet(piece: Piece, set: number): Piece {
  return (piece & ~(0xff << 22)) | (set << 22);
}

/** Its colour whether or not it can match, or the first of several. 0 for none. */
export function shownColor(piece: Piece): number {
  const set = colorSetOf(piece);
  return colorOf(piece) || 32 - Math.clz32(set & -set);
}
