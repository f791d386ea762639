import type { Size } from '../../../grid/grid.ts';
import type { Cell } from '../../contract.ts';
import type { BlastShape } from '../definitions/effects.ts';
import type { Layer, Piece } from '../piece.ts';

/** Where a piece lies. A large one is named by its top left cell. */
export interface Spot {
  layer: Layer;
  cell: Cell;
}

/** Applied in order to the board before a turn, these give the board after it. */
export type Match3Event =
  | { type: 'swap'; from: Cell; to: Cell }
  | { type: 'tap'; cell: Cell }
  /** Opens each round of clearing and falling. The move's own round has depth 1. */
  | { type: 'cascade'; depth: number }
  /** The hits that follow a match or a blast are caused by it. */
  | { type: 'match'; cells: Cell[]; color: number }
  | { type: 'blast'; shape: BlastShape; cell: Cell; cells: Cell[] }
  /** The piece flies to where the next blast starts. The board does not change. */
  | { type: 'fly'; piece: Piece; from: Cell; to: Cell }
  /** `becomes` is EMPTY if the piece is destroyed, and the same piece if it never is. */
  | ({ type: 'hit'; piece: Piece; becomes: Piece; points: number } & Spot)
  /** A new piece, in place of whatever is there. Only a large one has a size. */
  | ({ type: 'create'; piece: Piece; size?: Size } & Spot)
  /** Without a hit, a piece counts down, heals, changes colour, or leaves and is EMPTY. */
  | ({ type: 'change'; piece: Piece } & Spot)
  /** Down a lane, across any blanks and portals on the way. A spawned piece is new on `from`. */
  | { type: 'fall'; piece: Piece; from: Cell; to: Cell; spawned: boolean }
  | { type: 'slide'; from: Cell; to: Cell }
  | { type: 'deliver'; cell: Cell; piece: Piece; points: number }
  /** The piece on `from` puts a new one on `to`, in place of whatever is there. */
  | { type: 'spread'; layer: Layer; piece: Piece; from: Cell; to: Cell }
  /** All at once, what is in and over each `from` moves to its `to`. The end of a belt leads back to its start. */
  | { type: 'convey'; steps: { from: Cell; to: Cell }[] }
  | { type: 'give'; cell: Cell; piece: Piece; count: number }
  | { type: 'bonus'; cell: Cell; moves: number; points: number }
  /** The piece ends the game, by an effect or because the turn would never end. */
  | { type: 'lose'; cell: Cell; piece: Piece; cause: 'effect' | 'endless' }
  | { type: 'shuffle'; reason: 'no-move' | 'long-cascade'; pieces: { cell: Cell; piece: Piece }[] }
  /** `remaining` is in the order of the level's goals. */
  | { type: 'progress'; score: number; remaining: number[] };

export type EventOf<Type> = Extract<Match3Event, { type: Type }>;

/** Where to record a turn. Bots pass null, and `log?.push(…)` then builds nothing. */
export type Log = Match3Event[] | null;
