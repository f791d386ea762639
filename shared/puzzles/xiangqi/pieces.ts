import type { ReadonlyCells, Size } from '../../grid/grid.ts';
import { msg, type Message } from '../../messages.ts';
import type { Cell } from '../contract.ts';

export const BOARD: Size = { width: 9, height: 10 };
export const POINTS = BOARD.width * BOARD.height;

/** Red is at the bottom. */
export type Side = 0 | 1;
export const RED = 0;
export const BLACK = 1;
export const SIDES: readonly Side[] = [RED, BLACK];
const SIDE_IDS = ['red', 'black'] as const;
export const SIDE_NAMES = [msg('Red // the side'), msg('Black')] as const;

export const GENERAL = 1;
export const ADVISOR = 2;
export const ELEPHANT = 3;
export const HORSE = 4;
export const CHARIOT = 5;
export const CANNON = 6;
export const SOLDIER = 7;
export const ROLES = [GENERAL, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER] as const;
export type Role = (typeof ROLES)[number];

export type Characters = 'traditional' | 'simplified';

export const RIVER: Record<Characters, string> = { traditional: '楚河漢界', simplified: '楚河汉界' };

interface RoleFacts {
  id: string;
  /** In WXF notation, and on Latin pieces. */
  letter: string;
  /** Red's, then Black's. */
  characters: Record<Characters, string>;
  /** How many each side starts with. */
  count: number;
}

export const ROLE_FACTS: Record<Role, RoleFacts> = {
  [GENERAL]: { id: 'general', letter: 'K', characters: { traditional: '帥將', simplified: '帅将' }, count: 1 },
  [ADVISOR]: { id: 'advisor', letter: 'A', characters: { traditional: '仕士', simplified: '仕士' }, count: 2 },
  [ELEPHANT]: { id: 'elephant', letter: 'E', characters: { traditional: '相象', simplified: '相象' }, count: 2 },
  [HORSE]: { id: 'horse', letter: 'H', characters: { traditional: '傌馬', simplified: '马马' }, count: 2 },
  [CHARIOT]: { id: 'chariot', letter: 'R', characters: { traditional: '俥車', simplified: '车车' }, count: 2 },
  [CANNON]: { id: 'cannon', letter: 'C', characters: { traditional: '炮砲', simplified: '炮炮' }, count: 2 },
  [SOLDIER]: { id: 'soldier', letter: 'P', characters: { traditional: '兵卒', simplified: '兵卒' }, count: 5 },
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

/** Names a piece's brush and its art. */
export function pieceId(piece: number): string {
  return `${SIDE_IDS[sideOf(piece)]}-${ROLE_FACTS[roleOf(piece)].id}`;
}

/** In the order of `PIECES`. */
const pieceNames = [
  msg('Red general'),
  msg('Red advisor'),
  msg('Red elephant'),
  msg('Red horse'),
  msg('Red chariot'),
  msg('Red cannon'),
  msg('Red soldier'),
  msg('Black general'),
  msg('Black advisor'),
  msg('Black elephant'),
  msg('Black horse'),
  msg('Black chariot'),
  msg('Black cannon'),
  msg('Black soldier'),
];

export function pieceName(piece: number): Message {
  return pieceNames[piece - 1];
}

/** "chariot" or "chariots", for the middle of a sentence. */
export function roleName(piece: number, count = 1): Message {
  const names = [
    msg('{count, plural, one {general} other {generals}}', { count }),
    msg('{count, plural, one {advisor} other {advisors}}', { count }),
    msg('{count, plural, one {elephant} other {elephants}}', { count }),
    msg('{count, plural, one {horse} other {horses}}', { count }),
    msg('{count, plural, one {chariot} other {chariots}}', { count }),
    msg('{count, plural, one {cannon} other {cannons}}', { count }),
    msg('{count, plural, one {soldier} other {soldiers}}', { count }),
  ];
  return names[roleOf(piece) - 1];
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
