import { InputError } from '../../errors.ts';
import { msg } from '../../messages.ts';
import { endsOf, movesOf } from './move.ts';
import { actionOf, fileOf, formatMove, tandemOf } from './notation.ts';
import { pointsOf, ROLE_FACTS, roleOf, SIDE_NAMES, sideOf, type Setup } from './pieces.ts';

const MIDDLE = '~';

/** Each sign of WXF, with the other letters and the Chinese characters that stand for it. */
const SIGNS = {
  K: '帥帅將将',
  A: 'G仕士',
  E: 'BM相象',
  H: 'N傌馬马㐷',
  R: '俥車车伡',
  C: '炮砲包',
  P: '兵卒',
  '+': '進进前',
  '-': '退後后−–',
  '=': '平.',
  [MIDDLE]: '中',
  ...Object.fromEntries([...'一二三四五六七八九'].map((numeral, index) => [index + 1, numeral])),
};
const SIGN_OF = new Map(Object.entries(SIGNS).flatMap(([sign, others]) => [...others].map((other) => [other, sign])));

/** The legal move that is written in ICCS, WXF or Chinese, as ICCS. The setup must pass the checks. */
export function readMove(setup: Setup, text: string): string {
  const plain = text.normalize('NFKC').replace(/[!?#+]+$/, '');
  const legal = movesOf(setup);
  const fitting = /^[a-i]\d-?[a-i]\d$/i.test(plain)
    ? legal.filter((move) => move === plain.toLowerCase().replace('-', ''))
    : movesWritten(setup, legal, [...plain.toUpperCase()].map((sign) => SIGN_OF.get(sign) ?? sign).join(''));
  if (fitting.length === 1) return fitting[0];
  const values = { text: text.slice(0, 20), side: SIDE_NAMES[setup.side] };
  throw new InputError(
    fitting.length === 0
      ? msg('"{text}" is not a legal move for {side}', values)
      : msg('"{text}" could be more than one move of {side}', values),
  );
}

/** Today's WXF is tried first, then older and Chinese ways to name a piece, and last its file alone. */
function movesWritten(setup: Setup, legal: readonly string[], written: string): string[] {
  const subject = written.slice(0, -2);
  const candidates = legal.filter((move) => {
    const { way, amount } = actionOf(setup.side, move);
    return written.slice(-2) === `${'+=-'[way]}${amount}`;
  });
  const tests = [
    (move: string) => formatMove(setup, move) === written,
    (move: string) => otherNames(setup.pieces, endsOf(move)[0]).includes(subject),
    (move: string) => plainName(setup.pieces, endsOf(move)[0]) === subject,
  ];
  return tests.map((test) => candidates.filter(test)).find(({ length }) => length > 0) ?? [];
}

function plainName(pieces: Uint8Array, point: number): string {
  return `${ROLE_FACTS[roleOf(pieces[point])].letter}${fileOf(sideOf(pieces[point]), point)}`;
}

/** The other names of a piece that shares its file with an identical piece. */
function otherNames(pieces: Uint8Array, point: number): string[] {
  const { place, onFile } = tandemOf(pieces, point);
  if (onFile === 1) return [];
  const [letter, file] = plainName(pieces, point);
  const order = orderAcrossFiles(pieces, point);
  const names = [`${place + 1}${file}`, `${order + 1}${letter}`];
  const mark = place === 0 ? '+' : place === onFile - 1 ? '-' : 2 * place === onFile - 1 ? MIDDLE : null;
  if (mark) names.push(mark + letter, mark + file, mark + letter + file, file + mark);
  // Before 2018, WXF doubled the mark for the outer two of four or five soldiers, and gave the middle one none.
  if (mark === MIDDLE) names.push(letter + file);
  else if (mark) names.push((onFile > 3 ? mark : letter) + mark);
  else names.push(letter + (place === 1 ? '+' : '-'));
  return names;
}

/** Some programs number all the soldiers that share a file with another: files from the right, each from the front. */
function orderAcrossFiles(pieces: Uint8Array, point: number): number {
  const side = sideOf(pieces[point]);
  const before = pointsOf(pieces, pieces[point]).filter(
    (other) => fileOf(side, other) < fileOf(side, point) && tandemOf(pieces, other).onFile > 1,
  );
  return before.length + tandemOf(pieces, point).place;
}
