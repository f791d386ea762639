import { currentLanguage } from '../../messages.ts';
import type { XiangqiSettings } from './level.ts';
import { afterMove, endsOf } from './move.ts';
import {
  BOARD,
  cellOf,
  ELEPHANT,
  pointsOf,
  RED,
  ROLE_FACTS,
  roleOf,
  sideOf,
  type Characters,
  type Setup,
  type Side,
} from './pieces.ts';

/** WXF's letters, or Chinese in either set of characters. */
export type Notation = 'wxf' | Characters;

export const NUMERALS = '一二三四五六七八九';
const WAYS = { wxf: '+=-', traditional: '進平退', simplified: '进平退' } as const;
/** For two, then three, identical pieces on a file, from the front. More are numbered. */
const PLACES = { traditional: ['前後', '前中後'], simplified: ['前后', '前中后'] } as const;

/** Every character of Chinese notation but the pieces' own. */
export const NOTATION_CHARACTERS =
  NUMERALS + WAYS.traditional + WAYS.simplified + PLACES.traditional[1] + PLACES.simplified[1];

export function notationOf({ notation, characters = 'traditional' }: XiangqiSettings): Notation {
  return notation === 'wxf' ? notation : characters;
}

/** The settings that differ for the user's language. Readers of Chinese expect 炮二平五, not C2=5. */
export function localWriting(): Partial<XiangqiSettings> {
  return currentLanguage() === 'zh-CN' ? { pieceStyle: 'chinese', notation: 'chinese', characters: 'simplified' } : {};
}

/** A move as players write it: "C2=5" or "炮二平五". Each side counts files from its own right. */
export function formatMove({ pieces }: Setup, move: string, notation: Notation = 'wxf'): string {
  const [from] = endsOf(move);
  const side = sideOf(pieces[from]);
  const numeral = (value: number): string => (notation !== 'wxf' && side === RED ? NUMERALS[value - 1] : String(value));
  const { way, amount } = actionOf(side, move);
  const action = WAYS[notation][way] + numeral(amount);
  const file = numeral(fileOf(side, from));

  const { letter, characters } = ROLE_FACTS[roleOf(pieces[from])];
  const name = notation === 'wxf' ? letter : characters[notation][side];
  const { place, onFile, otherFiles } = tandemOf(pieces, from);
  // Of two advisors or elephants on a file, only one can go each way.
  if (onFile === 1 || roleOf(pieces[from]) <= ELEPHANT) return name + file + action;
  if (notation !== 'wxf')
    return (PLACES[notation].at(onFile - 2) ?? NUMERALS)[place] + (otherFiles ? file : name) + action;
  // The World Xiangqi Rules of 2018 give a soldier's place and file where + and - would not be enough.
  return onFile === 2 && !otherFiles ? name + '+-'[place] + action : `${place + 1}${file}${action}`;
}

/** From 1, at the side's own right. */
export function fileOf(side: Side, point: number): number {
  const [x] = cellOf(point);
  return side === RED ? BOARD.width - x : x + 1;
}

/** `way` is 0 forward, 1 sideways and 2 back. `amount` is the new file, or else the number of steps. */
export function actionOf(side: Side, move: string): { way: number; amount: number } {
  const [from, to] = endsOf(move);
  const [[fromX, fromY], [toX, toY]] = [cellOf(from), cellOf(to)];
  const advance = side === RED ? fromY - toY : toY - fromY;
  return { way: 1 - Math.sign(advance), amount: fromX === toX ? Math.abs(advance) : fileOf(side, to) };
}

/** Red's move and Black's reply share a number. `ply` counts both sides' moves from 0. */
export function moveNumber(start: Setup, ply: number): number {
  return Math.floor((ply + start.side) / 2) + 1;
}

/** Moves that follow one another from `setup`. */
export function formatLine(setup: Setup, moves: readonly string[], notation: Notation): string[] {
  let current = setup;
  return moves.map((move) => {
    const text = formatMove(current, move, notation);
    current = afterMove(current, move);
    return text;
  });
}

/** A piece's position among identical pieces on its file, from the front, and whether another file has several too. */
export function tandemOf(pieces: Uint8Array, point: number): { place: number; onFile: number; otherFiles: boolean } {
  const piece = pieces[point];
  const like = sideOf(piece) === RED ? pointsOf(pieces, piece) : pointsOf(pieces, piece).reverse();
  const sharingFile = (other: number): number[] => like.filter((each) => cellOf(each)[0] === cellOf(other)[0]);
  const own = sharingFile(point);
  const otherFiles = like.some((other) => !own.includes(other) && sharingFile(other).length > 1);
  return { place: own.indexOf(point), onFile: own.length, otherFiles };
}
