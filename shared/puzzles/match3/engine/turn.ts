import { isGem, SPREADER } from '../piece.ts';
import { breakLines, deal, shuffle } from './arrange.ts';
import { draw, exchange, isFree, paintedBoard, type Board } from './board.ts';
import { cellOf, neighboursOf } from './cells.ts';
import { Clearing } from './clearing.ts';
import type { Log, Match3Event } from './events.ts';
import { settle } from './gravity.ts';
import type { Layout } from './layout.ts';
import { findMatches } from './matches.ts';
import { isWon, remainingOfGoals } from './progress.ts';
import { hasMove, type Swap } from './swaps.ts';

/** Few colours on a large board can cascade for ever, so this is as deep as refills may take one. */
export const DEEPEST_CASCADE = 20;

/** The checks make sure that this seed deals, so a seed that does not can borrow its board. */
export const CHECKED_SEED = 0;

export function openingBoard(layout: Layout, seed: number): Board {
  const board = deal(layout, seed) ?? deal(layout, CHECKED_SEED) ?? { ...paintedBoard(layout, seed), stuck: true };
  board.seed = seed;
  return board;
}

/** Plays a legal swap, and all that follows from it, on the board itself. */
export function playTurn(board: Board, swap: Swap, log: Log = null): void {
  const spreaders = board.left.spreaders;
  board.movesLeft--;
  exchange(board, swap.from, swap.to);
  log?.push({ type: 'swap', from: cellOf(board.layout, swap.from), to: cellOf(board.layout, swap.to) });
  cascade(board, swap, log);
  if (isWon(board)) return;
  if (spreaders > 0 && board.left.spreaders === spreaders) spread(board, log);
  if (board.movesLeft > 0 && !hasMove(board)) reshuffle(board, log);
}

function cascade(board: Board, swap: Swap, log: Log): void {
  new Clearing(board, 1, log).clearSwap(swap);
  for (let depth = 2; ; depth++) {
    settle(board, log);
    log?.push(progressEvent(board));
    const matches = findMatches(board);
    if (matches.length === 0) return;
    if (depth > DEEPEST_CASCADE && board.layout.spawners.includes(1)) {
      breakLines(board);
      log?.push(shuffleEvent(board, 'long-cascade'));
      return;
    }
    new Clearing(board, depth, log).clearMatches(matches, null);
  }
}

function spread(board: Board, log: Log): void {
  const { layout, pieces } = board;
  const ways = [];
  for (const from of layout.cells) {
    if (pieces[from] !== SPREADER) continue;
    for (const to of neighboursOf(layout, from)) if (isGem(pieces[to]) && isFree(board, to)) ways.push({ from, to });
  }
  if (ways.length === 0) return;
  const { from, to } = draw(board, ways);
  pieces[to] = SPREADER;
  board.left.spreaders++;
  log?.push({ type: 'spread', from: cellOf(layout, from), to: cellOf(layout, to) }, progressEvent(board));
}

function reshuffle(board: Board, log: Log): void {
  board.stuck = !shuffle(board);
  if (board.stuck) return;
  board.reshuffles++;
  log?.push(shuffleEvent(board, 'no-move'));
}

function progressEvent(board: Board): Match3Event {
  return { type: 'progress', score: board.score, remaining: remainingOfGoals(board) };
}

function shuffleEvent({ layout, pieces }: Board, reason: 'no-move' | 'long-cascade'): Match3Event {
  const gems = layout.cells.filter((cell) => isGem(pieces[cell]));
  return { type: 'shuffle', reason, pieces: gems.map((cell) => ({ cell: cellOf(layout, cell), piece: pieces[cell] })) };
}
