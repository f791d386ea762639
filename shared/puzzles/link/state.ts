import type { Point } from '../../grid/grid.ts';
import { pointOf, spotOf, valueAt, type Board, type Pair } from './board.ts';
import type { LinkSettings } from './level.ts';

export type LinkPair = [x1: number, y1: number, x2: number, y2: number];
export type LinkMove = LinkPair | 'shuffle';

export interface LinkState {
  readonly settings: LinkSettings;
  readonly board: Board;
  /** A saved `Random`, so that the state can cross threads. */
  readonly random: readonly number[];
  readonly tilesLeft: number;
  readonly shufflesLeft: number;
  /** `dead` has tiles but no pair; `hopeless` has none however they are shuffled. */
  readonly status: 'open' | 'dead' | 'hopeless' | 'cleared' | 'timed-out';
}

export type LinkEvent =
  /** `path` runs from one tile through the corners to the other. */
  { type: 'match'; picture: number; path: Point[] } | { type: 'slide'; from: Point; to: Point } | { type: 'shuffle' };

export function moveOf(board: Board, pair: Pair): LinkPair {
  const [a, b] = pair.map((spot) => pointOf(board, spot));
  return [a.x, a.y, b.x, b.y];
}

export function pairOf(board: Board, [x1, y1, x2, y2]: LinkPair): Pair {
  return [spotOf(board, x1, y1), spotOf(board, x2, y2)];
}

/** The picture on a cell, 0 for no tile, or -1 for a wall. */
export function linkCellAt({ board }: LinkState, x: number, y: number): number {
  return valueAt(board, x, y);
}
