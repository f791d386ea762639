import type { Point, Size } from '../../../../shared/grid/grid.ts';
import type { Localizable } from '../../../../shared/messages.ts';
import type { Cell } from '../../../../shared/puzzles/contract.ts';
import type { Board } from '../../../../shared/puzzles/match3/engine/board.ts';
import { remainingOfGoals } from '../../../../shared/puzzles/match3/engine/progress.ts';
import type { Layer, Piece } from '../../../../shared/puzzles/match3/piece.ts';
import { piecesOn } from '../../../../shared/puzzles/match3/view.ts';

/** Milliseconds. */
export const durations = {
  swap: 150,
  tap: 60,
  pop: 230,
  grow: 260,
  shuffle: 420,
  landing: 130,
  jolt: 280,
  belt: 380,
  collect: 620,
} as const;

export const ONE_CELL: Size = { width: 1, height: 1 };

export interface Step {
  /**
   * `glide` starts and stops gently. `through` sinks out of `from` and comes into `to`, as at a portal. A spawner has
   * no `from`, and an exit no `to`.
   */
  motion: 'glide' | 'fall' | 'through' | 'throw';
  from: Cell | null;
  to: Cell | null;
  /** The directions in which it leaves `from` and enters `to`. Both are down unless they are given. */
  leaves?: Point;
  enters?: Point;
  start: number;
  end: number;
}

/** One thing on the board, from when it appears to when it goes. */
export interface Actor {
  layer: Layer;
  piece: Piece;
  cell: Cell;
  size: Size;
  steps: Step[];
  /** The times at which it shakes. */
  jolts: number[];
  born?: { time: number; how: 'grow' | 'appear' };
  dies?: { time: number; how: 'pop' | 'vanish' };
}

/** A cell here may lie between cells. */
export type Effect = { start: number; cell: Cell } & (
  | { type: 'burst'; piece: Piece }
  /** It reaches so many cells each way along `angle`. */
  | { type: 'beam'; angle: number; behind: number; ahead: number; thickness: number }
  | { type: 'shockwave'; radius: number }
  | { type: 'bolt'; target: Cell }
  | { type: 'points'; amount: number }
  | { type: 'note'; text: Localizable }
  | { type: 'words'; text: Localizable }
);

/** A piece in the air, over everything else. */
export interface Flight {
  piece: Piece;
  from: Cell;
  to: Cell;
  start: number;
  end: number;
  /** A flyer spins toward a mark on its target. Anything else rises and fades. */
  homes: boolean;
}

/** Something that flies from the board to its goal in the scoreboard. */
export interface Pickup {
  goal: number;
  cell: Cell;
  start: number;
}

export interface Standing {
  time: number;
  score: number;
  remaining: number[];
}

/** A turn's animation as a timeline, so that any moment can be drawn without those before it. */
export interface Film {
  duration: number;
  /** When the last piece has landed, though effects may still be fading. */
  restsAt: number;
  actors: Actor[];
  effects: Effect[];
  flights: Flight[];
  pickups: Pickup[];
  /** When the conveyors run, and on which cells. */
  belts?: { start: number; cells: Cell[] };
  standings: Standing[];
}

/** A board at rest. */
export function stillFilm(board: Board): Film {
  return {
    duration: 0,
    restsAt: 0,
    actors: piecesOn(board).map(({ layer, piece, cell, ...size }) => ({
      layer,
      piece,
      cell,
      size,
      steps: [],
      jolts: [],
    })),
    effects: [],
    flights: [],
    pickups: [],
    standings: [{ time: 0, score: board.score, remaining: remainingOfGoals(board) }],
  };
}

/** A move that is not allowed: two pieces change places and come back, and a tapped one shakes. */
export function refusalFilm(board: Board, from: Cell, to: Cell): Film {
  const film = stillFilm(board);
  for (const actor of film.actors.filter(({ layer }) => layer === 'cell')) {
    const away = isSameCell(actor.cell, from) ? to : isSameCell(actor.cell, to) && from;
    if (!away) continue;
    if (isSameCell(from, to)) actor.jolts.push(0);
    else {
      actor.steps.push(
        { motion: 'glide', from: actor.cell, to: away, start: 0, end: durations.swap },
        { motion: 'glide', from: away, to: actor.cell, start: durations.swap, end: 2 * durations.swap },
      );
    }
  }
  return { ...film, duration: 2 * durations.swap };
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** How far a layer's pictures lie from their cell. A side piece is centred on its side. */
export const layerOffsets: Record<Layer, Point> = {
  under: { x: 0, y: 0 },
  cell: { x: 0, y: 0 },
  over: { x: 0, y: 0 },
  right: { x: 0.5, y: 0 },
  bottom: { x: 0, y: 0.5 },
};
