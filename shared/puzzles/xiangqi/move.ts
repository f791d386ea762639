import { BOARD, cellOf, opposite, type Setup } from './pieces.ts';
import { Board } from './search/board.ts';
import { legalMoves } from './search/moves.ts';
import { moveOf, originOf, pointOf, squareOf, targetOf } from './search/squares.ts';

// Outside a search, a move is written in ICCS, such as "h2e2": files a–i from Red's left, ranks 0–9 from Red's side.

const FILES = 'abcdefghi';

export function pointName(point: number): string {
  const [x, y] = cellOf(point);
  return `${FILES[x]}${BOARD.height - 1 - y}`;
}

export function iccsOf(searchMove: number): string {
  return pointName(pointOf(originOf(searchMove))) + pointName(pointOf(targetOf(searchMove)));
}

export function searchMoveOf(move: string): number {
  const [from, to] = endsOf(move);
  return moveOf(squareOf(from), squareOf(to));
}

/** The points that a move leaves and reaches. */
export function endsOf(move: string): [from: number, to: number] {
  const pointNamed = (file: string, rank: string): number =>
    (BOARD.height - 1 - Number(rank)) * BOARD.width + FILES.indexOf(file);
  return [pointNamed(move[0], move[1]), pointNamed(move[2], move[3])];
}

/** The legal moves of a setup that passes the checks. */
export function movesOf(setup: Setup): string[] {
  return legalMoves(new Board(setup)).map(iccsOf);
}

export function isInCheck(setup: Setup): boolean {
  return new Board(setup).inCheck();
}

export function afterMove(setup: Setup, move: string): Setup {
  const [from, to] = endsOf(move);
  const pieces = setup.pieces.slice();
  pieces[to] = pieces[from];
  pieces[from] = 0;
  return { pieces, side: opposite(setup.side) };
}
