import type { XiangqiSettings } from './level.ts';
import { afterMove, endsOf } from './move.ts';
import { ADVISOR, BOARD, cellOf, ELEPHANT, pointsOf, RED, ROLE_FACTS, roleOf, sideOf, type Setup } from './pieces.ts';

export type Notation = XiangqiSettings['notation'];

export const NUMERALS = '一二三四五六七八九';
const WAYS = { wxf: '+=-', chinese: '進平退' } as const;
/** For two, then three, like pieces on a file, from the front. More are numbered. */
const PLACES = ['前後', '前中後'];

/** Every character of Chinese notation but the pieces' own. */
export const NOTATION_CHARACTERS = NUMERALS + WAYS.chinese + PLACES[1];

/** A move as players write it: "C2=5" or "炮二平五". Each side counts files from its own right. */
export function formatMove({ pieces }: Setup, move: string, notation: Notation = 'wxf'): string {
  const [from, to] = endsOf(move);
  const piece = pieces[from];
  const side = sideOf(piece);
  const [[fromX, fromY], [toX, toY]] = [cellOf(from), cellOf(to)];
  const numeral = (value: number): string =>
    notation === 'chinese' && side === RED ? NUMERALS[value - 1] : String(value);
  const file = (x: number): string => numeral(side === RED ? BOARD.width - x : x + 1);

  const advance = side === RED ? fromY - toY : toY - fromY;
  const action = WAYS[notation][1 - Math.sign(advance)] + (fromX === toX ? numeral(Math.abs(advance)) : file(toX));

  const { letter, characters } = ROLE_FACTS[roleOf(piece)];
  const name = notation === 'wxf' ? letter : characters[side];
  const { place, onFile, otherFiles } = tandemOf(pieces, from);
  if (onFile === 1) return name + file(fromX) + action;
  if (notation === 'chinese') {
    return (PLACES[onFile - 2] ?? NUMERALS)[place] + (otherFiles ? file(fromX) : name) + action;
  }
  return onFile === 2 && !otherFiles ? name + '+-'[place] + action : `${place + 1}${file(fromX)}${action}`;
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

/** Where a piece stands among its like on its file, from the front, and whether another file has several too. */
function tandemOf(pieces: Uint8Array, point: number): { place: number; onFile: number; otherFiles: boolean } {
  const piece = pieces[point];
  // Of two advisors or elephants on a file, only one can go each way.
  if (roleOf(piece) === ADVISOR || roleOf(piece) === ELEPHANT) return { place: 0, onFile: 1, otherFiles: false };
  const like = sideOf(piece) === RED ? pointsOf(pieces, piece) : pointsOf(pieces, piece).reverse();
  const sharingFile = (other: number): number[] => like.filter((each) => cellOf(each)[0] === cellOf(other)[0]);
  const own = sharingFile(point);
  const otherFiles = like.some((other) => !own.includes(other) && sharingFile(other).length > 1);
  return { place: own.indexOf(point), onFile: own.length, otherFiles };
}
