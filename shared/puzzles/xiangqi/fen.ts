import { InputError } from '../../errors.ts';
import { msg } from '../../messages.ts';
import { BLACK, BOARD, PIECE_SYMBOLS, POINTS, RED, type Setup, type Side } from './pieces.ts';

export const OPENING_FEN = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1';
export const GENERALS_FEN = '4k4/9/9/9/9/9/9/9/9/3K5 w - - 0 1';

/** Several times the length of any position. */
const MAX_LENGTH = 500;
const OTHER_LETTERS: Partial<Record<string, string>> = { h: 'n', e: 'b', H: 'N', E: 'B' };

/** Reads one position. Only the board is required; Red moves unless the text says otherwise. */
export function parseFen(fen: string): Setup {
  if (fen.length > MAX_LENGTH) throw new InputError(msg('this is too long to be one FEN position'));
  const [board, side = 'w'] = fen.replace('[]', ' ').trim().split(/\s+/);
  const ranks = board.split('/');
  if (ranks.length !== BOARD.height) {
    throw new InputError(
      msg('a xiangqi FEN has 10 ranks separated by "/", but this has {ranks}', { ranks: ranks.length }),
    );
  }
  const pieces = new Uint8Array(POINTS);
  ranks.forEach((rank, y) => pieces.set(parseRank(rank, y), y * BOARD.width));
  return { pieces, side: parseSide(side) };
}

function parseRank(rank: string, y: number): number[] {
  const place = msg('rank {rank} from the top', { rank: y + 1 });
  const pieces = [...rank].flatMap((letter) => {
    if (/[1-9]/.test(letter)) return new Array<number>(Number(letter)).fill(0);
    const piece = PIECE_SYMBOLS.indexOf(OTHER_LETTERS[letter] ?? letter);
    if (piece < 1) throw new InputError(msg('"{letter}" is not a xiangqi piece', { letter }), [place]);
    return [piece];
  });
  if (pieces.length !== BOARD.width)
    throw new InputError(
      msg('it has {points, plural, one {# point} other {# points}}, not 9', { points: pieces.length }),
      [place],
    );
  return pieces;
}

function parseSide(word: string): Side {
  if (/^[wr]$/i.test(word)) return RED;
  if (/^b$/i.test(word)) return BLACK;
  throw new InputError(msg('"{word}" is not a side to move; use w or r for Red, or b for Black', { word }));
}

export function formatFen({ pieces, side }: Setup): string {
  const ranks = Array.from({ length: BOARD.height }, (_, y) =>
    Array.from(pieces.subarray(y * BOARD.width, (y + 1) * BOARD.width), (piece) => PIECE_SYMBOLS[piece])
      .join('')
      .replace(/\.+/g, (gap) => String(gap.length)),
  );
  return `${ranks.join('/')} ${side === RED ? 'w' : 'b'} - - 0 1`;
}
