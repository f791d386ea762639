import { colorNames, type ColorName } from './settings.ts';

/**
 * What stands on a cell, in one byte: a type in the high four bits, and in the low four a colour from 1 to 8, or 0 for
 * what has none. The types are ordered so that each question below is one comparison.
 */
export type Piece = number;

export const EMPTY = 0x00;
export const GEM = 0x10;
export const ROW_GEM = 0x20;
export const COLUMN_GEM = 0x30;
export const BOMB = 0x40;
export const COLOR_GEM = 0x50;
export const INGREDIENT = 0x60;
export const SPREADER = 0x70;
/** A crate with one hit left. Each further hit is one `CRATE_HIT` more. */
export const CRATE = 0x80;
export const CRATE_HIT = 0x10;
export const STONE = 0xb0;
export const BLANK = 0xc0;

export function typeOf(piece: Piece): number {
  return piece & 0xf0;
}

export function colorOf(piece: Piece): number {
  return piece & 0x0f;
}

/** A plain gem, a line gem or a bomb: what can be matched or locked. */
export function isGem(piece: Piece): boolean {
  return piece >= GEM && piece < COLOR_GEM;
}

export function isSpecial(piece: Piece): boolean {
  return piece >= ROW_GEM && piece < INGREDIENT;
}

/** Falls and can be swapped, unless it is locked. */
export function isLoose(piece: Piece): boolean {
  return piece !== EMPTY && piece < SPREADER;
}

export function isCrate(piece: Piece): boolean {
  return piece >= CRATE && piece < STONE;
}

/** Breaks when a match is made beside it. */
export function isBreakable(piece: Piece): boolean {
  return piece >= SPREADER && piece < STONE;
}

/** Never holds a gem. */
export function isPermanent(piece: Piece): boolean {
  return piece >= STONE;
}

export function crate(hits: number): Piece {
  return CRATE + (hits - 1) * CRATE_HIT;
}

export function crateHits(piece: Piece): number {
  return (piece - CRATE) / CRATE_HIT + 1;
}

const typeNames: Record<number, string> = {
  [EMPTY]: 'empty',
  [GEM]: 'gem',
  [ROW_GEM]: 'row-gem',
  [COLUMN_GEM]: 'column-gem',
  [BOMB]: 'bomb',
  [COLOR_GEM]: 'color-gem',
  [INGREDIENT]: 'ingredient',
  [SPREADER]: 'spreader',
  [STONE]: 'stone',
  [BLANK]: 'blank',
};

/** A piece in words, as the JSON export has it. */
export interface PieceFields {
  type: string;
  color?: ColorName;
  hits?: number;
}

export function pieceFields(piece: Piece): PieceFields {
  if (isCrate(piece)) return { type: 'crate', hits: crateHits(piece) };
  return { type: typeNames[typeOf(piece)], ...(colorOf(piece) > 0 && { color: colorNames[colorOf(piece) - 1] }) };
}
