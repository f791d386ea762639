import type { Size } from '../../grid/grid.ts';
import type { ReadonlyCells } from '../../grid/grid.ts';
import type { Cell } from '../contract.ts';

export const BOARD: Size = { width: 9, height: 10 };
export const POINTS = BOARD.width * BOARD.height;

/** Red is at the bottom. */
export type Side = 0 | 1;
export const RED = 0;
export const BLACK = 1;
export const SIDES: readonly Side[] = [RED, BLACK];
export const SIDE_NAMES = ['Red', 'Black'] as const;

export const GENERAL = 1;
export const ADVISOR = 2;
export const ELEPHANT = 3;
export const HORSE = 4;
export const CHARIOT = 5;
export const CANNON = 6;
export const SOLDIER = 7;
export const ROLES = [GENERAL, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER] as const;
export type Role = (typeof ROLES)[number];

interface RoleFacts {
  name: string;
  /** In WXF notation, and on Latin pieces. */
  letter: string;
  /** Red's, then Black's. */
  characters: string;
  /** How many each side starts with. */
  count: number;
}

export const ROLE_FACTS: Record<Role, RoleFacts> = {
  [GENERAL]: { name: 'general', letter: 'K', characters: '帥將', count: 1 },
  [ADVISOR]: { name: 'advisor', letter: 'A', characters: '仕士', count: 2 },
  [ELEPHANT]: { name: 'elephant', letter: 'E', characters: '相象', count: 2 },
  [HORSE]: { name: 'horse', letter: 'H', characters: '傌馬', count: 2 },
  [CHARIOT]: { name: 'chariot', letter: 'R', characters: '俥車', count: 2 },
  [CANNON]: { name: 'cannon', letter: 'C', characters: '炮砲', count: 2 },
  [SOLDIER]: { name: 'soldier', letter: 'P', characters: '兵卒', count: 5 },
};

/** A piece is its index here: 0 for none, then Red's roles, then Black's. These are also its letters in FEN. */
export const PIECE_SYMBOLS = '.KABNRCPkabnrcp';
export const PIECES = SIDES.flatMap((side) => ROLES.map((role) => pieceOf(side, role)));

/** Pieces on points and a side to move. It may break any rule; `checkSetup` says which. */
export interface Setup {
  /** One piece per point, row by row from Black's side. */
  pieces: Uint8Array;
  side: Side;
}

export function pieceOf(side: Side, role: Role): number {
  return side * ROLES.length + role;
}

export function sideOf(piece: number): Side {
  return piece > ROLES.length ? BLACK : RED;
}

export function roleOf(piece: number): Role {
  return ROLES[(piece - 1) % ROLES.length];
}

export function opposite(side: Side): Side {
  return side === RED ? BLACK : RED;
}

/** "Red chariot". */
export function pieceName(piece: number): string {
  return `${SIDE_NAMES[sideOf(piece)]} ${ROLE_FACTS[roleOf(piece)].name}`;
}

export function cellOf(point: number): Cell {
  return [point % BOARD.width, Math.floor(point / BOARD.width)];
}

export function pointsOf(pieces: ReadonlyCells, piece: number): number[] {
  return [...pieces.keys()].filter((point) => pieces[point] === piece);
}

/** Whether any game could bring this piece to this point. */
export function canStand(piece: number, point: number): boolean {
  const [file, y] = cellOf(point);
  const rank = sideOf(piece) === RED ? BOARD.height - 1 - y : y;
  const inPalace = file >= 3 && file <= 5 && rank <= 2;
  switch (roleOf(piece)) {
    case GENERAL:
      return inPalace;
    case ADVISOR:
      return inPalace && (file + rank) % 2 === 1;
    case ELEPHANT:
      return rank <= 4 && rank % 2 === 0 && (file + rank) % 4 === 2;
    case SOLDIER:
      return rank >= 5 || (rank >= 3 && file % 2 === 0);
    default:
      return true;
  }
}
