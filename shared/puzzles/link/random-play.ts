import type { Random } from '../../random.ts';
import { copyBoard, removePair, tilesOf, type Board, type Pair } from './board.ts';
import { partnersOf } from './path.ts';

/** A random tile that has a partner, and a random one of its partners. */
function randomPair(board: Board, random: Random): Pair | null {
  const untried = tilesOf(board);
  for (let left = untried.length; left > 0; left--) {
    const place = random.below(left);
    const partners = partnersOf(board, untried[place]);
    if (partners.length > 0) return [untried[place], random.pick(partners)];
    untried[place] = untried[left - 1];
  }
  return null;
}

/** Clears random pairs without looking ahead. Returns the moves if they clear the board. */
export function playAtRandom(start: Board, random: Random): Pair[] | null {
  const board = copyBoard(start);
  const moves: Pair[] = [];
  for (let pair; (pair = randomPair(board, random));) {
    moves.push(pair);
    removePair(board, pair);
  }
  return tilesOf(board).length === 0 ? moves : null;
}
