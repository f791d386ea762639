import { EXITS, kindOfPiece, OPEN, STOPS_GEMS, type PieceKind } from '../catalogue.ts';
import { EMPTY, formOf, type Piece } from '../piece.ts';
import { canFall, isHeld, put, traitsAt } from './board.ts';
import { cellOf, type Frame } from './cells.ts';
import { nextDrop } from './drops.ts';
import { lose } from './effects.ts';
import type { Match3Event } from './events.ts';
import type { Turn } from './round.ts';
import { isWalled } from './sides.ts';

/** More than this in one fall, beyond what the board holds, means that a spawner feeds an exit for ever. */
const MOST_DELIVERIES = 1000;

/** Lets everything fall, spawn and slide until it is at rest. */
export function settle(turn: Turn): void {
  const fall = new Fall(turn);
  let hasGaps = false;
  for (const lane of turn.board.layout.lanes) if (fall.settleLane(lane)) hasGaps = true;
  while (hasGaps) hasGaps = fall.slideIntoGaps();
}

class Fall {
  private readonly delivered: PieceKind[] = [];

  constructor(private readonly turn: Turn) {}

  /** Every lane is at rest here, so a gap is one that nothing above can fill. Says whether anything moved. */
  slideIntoGaps(): boolean {
    const { board, log } = this.turn;
    const { layout, pieces } = board;
    let moved = false;
    for (const { from, to } of layout.slides) {
      if (pieces[to] !== EMPTY || !canFall(board, from) || isWalled(board, from, to, STOPS_GEMS)) continue;
      log?.push({ type: 'slide', from: cellOf(layout, from), to: cellOf(layout, to) });
      pieces[to] = pieces[from];
      pieces[from] = EMPTY;
      this.settleLane(layout.lanes[layout.laneAt[to]]);
      this.settleLane(layout.lanes[layout.laneAt[from]]);
      moved = true;
    }
    return moved && board.lostTo?.cause !== 'endless';
  }

  /** Says whether the lane is left with gaps. Walls divide it, and gems fall through the cells of open pieces. */
  settleLane(lane: readonly number[]): boolean {
    const { board } = this.turn;
    const { hasSides, hasOpenPieces, portals } = board.layout;
    if (!hasSides && !hasOpenPieces) return this.pack(lane);
    let hasGaps = false;
    let end = lane.length;
    for (let start = end - 1; start >= 0; start--) {
      if (start > 0 && !(isWalled(board, lane[start - 1], lane[start], STOPS_GEMS) && !portals.has(lane[start - 1])))
        continue;
      if (this.packAround(end - start === lane.length ? lane : lane.slice(start, end))) hasGaps = true;
      end = start;
    }
    return hasGaps;
  }

  /** A spawner under an open piece drops on the next cell that can hold a gem. */
  private packAround(stretch: readonly number[]): boolean {
    const { board } = this.turn;
    if (!board.layout.hasOpenPieces) return this.pack(stretch);
    const cells = [];
    const sources = [];
    let source = 0;
    for (const cell of stretch) {
      if (board.layout.spawners[cell] && !source) source = cell;
      if (traitsAt(board, cell) & OPEN) continue;
      cells.push(cell);
      sources.push(source || cell);
      source = 0;
    }
    return this.pack(cells, sources);
  }

  /** Packs the pieces downward, bottom first. `sources` has, for each cell, where a piece that spawns on it starts. */
  private pack(lane: readonly number[], sources = lane): boolean {
    const { board, log } = this.turn;
    const { layout, pieces } = board;
    let hasGaps = false;
    let landing = lane.length - 1;
    // All that lies below the lowest gap or exit is at rest.
    while (landing >= 0 && pieces[lane[landing]] !== EMPTY && !layout.exits[lane[landing]]) landing--;
    for (let place = landing; place >= 0; place--) {
      const cell = lane[place];
      const piece = pieces[cell];
      if (piece === EMPTY) continue;
      const falls = canFall(board, cell);
      if (traitsAt(board, cell) & EXITS && !isHeld(board, cell)) {
        const exit = this.exitOn(lane, place, falls ? landing : place);
        if (exit >= 0) {
          if (exit !== cell) log?.push(fallEvent(layout, piece, cell, exit));
          put(board, cell, EMPTY);
          this.deliver(piece, exit);
          continue;
        }
      }
      if (!falls) {
        if (landing > place && !this.spawn(lane, sources, place + 1, landing)) hasGaps = true;
        landing = place - 1;
        continue;
      }
      if (landing > place) {
        log?.push(fallEvent(layout, piece, cell, lane[landing]));
        pieces[lane[landing]] = piece;
        pieces[cell] = EMPTY;
      }
      landing--;
    }
    return (landing >= 0 && !this.spawn(lane, sources, 0, landing)) || hasGaps;
  }

  /** Fills an empty stretch of a lane from its highest spawner down. Says whether that was all of it. */
  private spawn(lane: readonly number[], sources: readonly number[], top: number, bottom: number): boolean {
    const { board, log } = this.turn;
    const { layout } = board;
    let source = top;
    while (source <= bottom && !layout.spawners[sources[source]]) source++;
    for (let place = bottom; place >= source && board.lostTo?.cause !== 'endless';) {
      const piece = nextDrop(board, sources[source], this.delivered);
      const exit = layout.catalogue.traits[formOf(piece)] & EXITS ? this.exitOn(lane, source, place) : -1;
      log?.push(fallEvent(layout, piece, sources[source], exit < 0 ? lane[place] : exit, true));
      if (exit < 0) put(board, lane[place--], piece);
      else this.deliver(piece, exit);
    }
    return source === top;
  }

  /** The first exit between two places of a lane, or -1. */
  private exitOn(lane: readonly number[], first: number, last: number): number {
    const { exits } = this.turn.board.layout;
    for (let place = first; place <= last; place++) if (exits[lane[place]]) return lane[place];
    return -1;
  }

  /** Its effects happen in the next round. */
  private deliver(piece: Piece, exit: number): void {
    const { board, log, pending } = this.turn;
    const { catalogue, scoring, cells } = board.layout;
    const kind = kindOfPiece(catalogue, piece);
    log?.push({ type: 'deliver', cell: cellOf(board.layout, exit), piece, points: scoring.delivery });
    board.score += scoring.delivery;
    board.gathered[kind.index] += catalogue.shareAt[formOf(piece)];
    for (const { effects } of kind.triggers.exit) if (effects.length > 0) pending.push({ slot: exit, piece, effects });
    if (this.delivered.push(kind) > MOST_DELIVERIES + cells.length) lose(this.turn, exit, piece, 'endless');
  }
}

function fallEvent(frame: Frame, piece: Piece, from: number, to: number, spawned = false): Match3Event {
  return { type: 'fall', piece, from: cellOf(frame, from), to: cellOf(frame, to), spawned };
}
