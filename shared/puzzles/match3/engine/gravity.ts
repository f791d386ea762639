import { EMPTY, GEM, INGREDIENT, type Piece } from '../piece.ts';
import { draw, isFree, type Board } from './board.ts';
import { cellOf, type Frame } from './cells.ts';
import type { Log, Match3Event } from './events.ts';
import { points } from './progress.ts';

/** Lets everything fall, spawn and slide until it is at rest. */
export function settle(board: Board, log: Log): void {
  let hasGaps = false;
  for (const lane of board.layout.lanes) if (settleLane(board, lane, log)) hasGaps = true;
  while (hasGaps) hasGaps = slideIntoGaps(board, log);
}

/** Every lane is at rest here, so a gap is one that nothing above can fill. Says whether anything moved. */
function slideIntoGaps(board: Board, log: Log): boolean {
  const { layout, pieces } = board;
  let moved = false;
  for (const { from, to } of layout.slides) {
    if (pieces[to] !== EMPTY || !isFree(board, from)) continue;
    log?.push({ type: 'slide', from: cellOf(layout, from), to: cellOf(layout, to) });
    pieces[to] = pieces[from];
    pieces[from] = EMPTY;
    settleLane(board, layout.lanes[layout.laneAt[to]], log);
    settleLane(board, layout.lanes[layout.laneAt[from]], log);
    moved = true;
  }
  return moved;
}

/** Packs the lane's pieces downward, bottom first. Says whether it is left with gaps. */
function settleLane(board: Board, lane: readonly number[], log: Log): boolean {
  const { layout, pieces } = board;
  let hasGaps = false;
  let landing = lane.length - 1;
  for (let place = landing; place >= 0; place--) {
    const cell = lane[place];
    const piece = pieces[cell];
    if (piece === EMPTY) continue;
    if (!isFree(board, cell)) {
      if (landing > place && !spawn(board, lane, place + 1, landing, log)) hasGaps = true;
      landing = place - 1;
    } else if (piece !== INGREDIENT || !deliver(board, lane.slice(place, landing + 1), log)) {
      if (landing > place) {
        log?.push(fallEvent(layout, piece, cell, lane[landing]));
        pieces[lane[landing]] = piece;
        pieces[cell] = EMPTY;
      }
      landing--;
    }
  }
  return (landing >= 0 && !spawn(board, lane, 0, landing, log)) || hasGaps;
}

/** Fills an empty stretch of a lane from its highest spawner down. Says whether that was all of it. */
function spawn(board: Board, lane: readonly number[], top: number, bottom: number, log: Log): boolean {
  const { layout, pieces } = board;
  let source = top;
  while (source <= bottom && !layout.spawners[lane[source]]) source++;
  for (let place = bottom; place >= source; place--) {
    const piece = GEM | draw(board, layout.colorBag);
    pieces[lane[place]] = piece;
    log?.push(fallEvent(layout, piece, lane[source], lane[place], true));
  }
  return source === top;
}

/** Collects an ingredient at the first exit on its way, if there is one. */
function deliver(board: Board, way: readonly number[], log: Log): boolean {
  const { layout } = board;
  const exit = way.findIndex((cell) => layout.exits[cell]);
  if (exit < 0) return false;
  if (exit > 0) log?.push(fallEvent(layout, INGREDIENT, way[0], way[exit]));
  log?.push({ type: 'deliver', cell: cellOf(layout, way[exit]) });
  board.pieces[way[0]] = EMPTY;
  board.left.ingredients--;
  board.score += points.ingredient;
  return true;
}

function fallEvent(frame: Frame, piece: Piece, from: number, to: number, spawned = false): Match3Event {
  return { type: 'fall', piece, from: cellOf(frame, from), to: cellOf(frame, to), spawned };
}
