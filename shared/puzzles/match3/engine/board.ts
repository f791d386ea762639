import { hash } from '../../../random.ts';
import { INGREDIENT, isCrate, isLoose, SPREADER, type Piece } from '../piece.ts';
import { colorNames, type BoardGoalType } from '../settings.ts';
import type { Layout } from './layout.ts';

/** A game in progress, as plain data. The engine changes it in place; the rules hand it a copy. */
export interface Board {
  readonly layout: Layout;
  readonly pieces: Uint8Array;
  readonly jelly: Uint8Array;
  readonly locks: Uint8Array;
  /** 1 where anything has ever been cleared. */
  readonly cleared: Uint8Array;
  /** How much is still on the board. Jelly counts by the layer. */
  readonly left: Record<BoardGoalType, number>;
  /** By colour number. */
  readonly collected: number[];
  score: number;
  movesLeft: number;
  reshuffles: number;
  /** There is no move, and no shuffle gives one. */
  stuck: boolean;
  /** With `draws`, decides all that is left to chance. A player cannot see these two. */
  seed: number;
  draws: number;
}

/** The board as painted: gems that are left to chance have no colour yet. */
export function paintedBoard(layout: Layout, seed: number): Board {
  const countOf = (isWanted: (piece: Piece) => boolean): number =>
    layout.cells.filter((cell) => isWanted(layout.painted[cell])).length;
  return {
    layout,
    pieces: layout.painted.slice(),
    jelly: layout.jelly.slice(),
    locks: layout.locks.slice(),
    cleared: new Uint8Array(layout.length),
    left: {
      jelly: layout.jelly.reduce((sum, layers) => sum + layers, 0),
      crates: countOf(isCrate),
      spreaders: countOf((piece) => piece === SPREADER),
      ingredients: countOf((piece) => piece === INGREDIENT),
    },
    collected: Array<number>(colorNames.length + 1).fill(0),
    score: 0,
    movesLeft: layout.settings.moveLimit,
    reshuffles: 0,
    stuck: false,
    seed,
    draws: 0,
  };
}

export function copyBoard(board: Board): Board {
  return {
    layout: board.layout,
    pieces: board.pieces.slice(),
    jelly: board.jelly.slice(),
    locks: board.locks.slice(),
    cleared: board.cleared.slice(),
    left: { ...board.left },
    collected: board.collected.slice(),
    score: board.score,
    movesLeft: board.movesLeft,
    reshuffles: board.reshuffles,
    stuck: board.stuck,
    seed: board.seed,
    draws: board.draws,
  };
}

/** One item, by the board's own chance. */
export function draw<Item>(board: Board, items: readonly Item[]): Item {
  return items[(drawSeed(board) >>> 2) % items.length];
}

export function drawSeed(board: Board): number {
  return hash(board.seed, ++board.draws);
}

/** Whether the cell's piece can fall or be swapped. */
export function isFree({ pieces, locks }: Board, cell: number): boolean {
  return isLoose(pieces[cell]) && locks[cell] === 0;
}

export function exchange({ pieces }: Board, a: number, b: number): void {
  const held = pieces[a];
  pieces[a] = pieces[b];
  pieces[b] = held;
}
