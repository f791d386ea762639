import { MATCHES } from '../catalogue.ts';
import { MAX_HITS } from '../definitions/piece.ts';
import { colorOf, EMPTY } from '../piece.ts';
import { breakLines, deal, shuffle } from './arrange.ts';
import { convey, queueTimed } from './between-moves.ts';
import { exchange, paintedBoard, traitsAt, type Board } from './board.ts';
import { cellOf } from './cells.ts';
import { clearMatches, clearMove } from './clearing.ts';
import { actAll, lose } from './effects.ts';
import type { Log, Match3Event } from './events.ts';
import { settle } from './gravity.ts';
import type { Layout } from './layout.ts';
import { findMatches, type Match } from './matches.ts';
import { hasMove, type Move } from './moves.ts';
import { isWon, remainingOfGoals } from './progress.ts';
import { Round, type Turn } from './round.ts';

/** Few colours on a large board can cascade for ever, so refills may extend a cascade only to this depth. */
export const DEEPEST_CASCADE = 20;

/** A match that is still there after this many rounds will never clear: no gem and cover have that many hits. */
const LONGEST_STAND = 2 * MAX_HITS + 10;

/** The checks try this seed, so its board is the fallback for a seed that fails to deal. */
export const CHECKED_SEED = 0;

export function openingBoard(layout: Layout, seed: number): Board {
  const board = deal(layout, seed) ?? deal(layout, CHECKED_SEED) ?? { ...paintedBoard(layout, seed), stuck: true };
  board.seed = seed;
  return board;
}

/** Plays a legal move, and all that follows from it, on the board itself. */
export function playTurn(board: Board, move: Move, log: Log = null): void {
  const turn = beginTurn(board, move, log);
  cascade(turn);
  if (isDecided(board)) return;
  if (board.layout.belts.length > 0 && convey(turn)) {
    cascade(turn);
    if (isDecided(board)) return;
  }
  queueTimed(turn);
  if (turn.pending.length > 0) {
    const round = new Round(turn, 1);
    actAll(round);
    if (round.hasChanged) cascade(turn);
    if (isDecided(board)) return;
  }
  if (board.movesLeft > 0 && !hasMove(board)) reshuffle(board, log);
}

/** Plays a move's own round, and stops before anything falls. */
export function beginTurn(board: Board, move: Move, log: Log): Turn {
  const { from, to } = move;
  const { layout } = board;
  const turn: Turn = { board, log, hitKinds: [], pending: [], lastActor: null };
  board.movesLeft--;
  board.movesMade++;
  exchange(board, from, to);
  log?.push(
    from === to
      ? { type: 'tap', cell: cellOf(layout, to) }
      : { type: 'swap', from: cellOf(layout, from), to: cellOf(layout, to) },
  );
  clearMove(new Round(turn, 1), move);
  return turn;
}

function isDecided(board: Board): boolean {
  return board.lostTo !== null || isWon(board);
}

function cascade(turn: Turn): void {
  const { board, log, pending } = turn;
  const { layout } = board;
  // Without refills, every round uses up a hit of some gem.
  const mostRounds = LONGEST_STAND + DEEPEST_CASCADE + (layout.hasSpawners ? 0 : 2 * layout.cells.length);
  let stoodFor = 0;
  for (let depth = 2; ; depth++) {
    settle(turn);
    log?.push(progressEvent(board));
    if (board.lostTo) return;
    let matches = findMatches(board);
    if (matches.length > 0 && depth > DEEPEST_CASCADE && layout.hasSpawners && stoodFor <= 2) {
      breakLines(board);
      log?.push(shuffleEvent(board, 'long-cascade'));
      matches = [];
    }
    if (matches.length === 0 && pending.length === 0) return;
    if (stoodFor > LONGEST_STAND || depth > mostRounds) return stopEndless(turn, matches);
    clearMatches(new Round(turn, depth), matches, null);
    stoodFor = matches.some((match) => stands(board, match)) ? stoodFor + 1 : 0;
  }
}

/** Whether all the gems of a match are still there after it was cleared. */
function stands({ pieces }: Board, { cells, color }: Match): boolean {
  for (const cell of cells) if (colorOf(pieces[cell]) !== color) return false;
  return true;
}

/**
 * Ends an endless turn. The cause is the piece that keeps reaching an exit, or else the piece that keeps a match from
 * clearing.
 */
function stopEndless(turn: Turn, matches: readonly Match[]): void {
  const { board, pending, lastActor } = turn;
  const { layout, pieces } = board;
  const actor =
    pending.at(0) ?? (matches.some(({ cells }) => cells.includes(lastActor?.slot ?? -1)) ? lastActor : null);
  if (actor) return lose(turn, actor.slot, actor.piece, 'endless');
  const [cell] = matches[0].cells;
  const slot = pieces[layout.over + cell] === EMPTY ? cell : layout.over + cell;
  lose(turn, slot, pieces[slot], 'endless');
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

function shuffleEvent(board: Board, reason: 'no-move' | 'long-cascade'): Match3Event {
  const { layout, pieces } = board;
  const gems = layout.cells.filter((cell) => traitsAt(board, cell) & MATCHES);
  return { type: 'shuffle', reason, pieces: gems.map((cell) => ({ cell: cellOf(layout, cell), piece: pieces[cell] })) };
}
