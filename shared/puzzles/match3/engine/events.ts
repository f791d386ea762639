import type { Cell } from '../../contract.ts';
import type { Piece } from '../piece.ts';

export type BlastShape = 'row' | 'column' | 'bomb' | 'cross' | 'wide-cross' | 'big-bomb' | 'color' | 'board';

/** Applied in order to the board before a turn, these give the board after it. */
export type Match3Event =
  | { type: 'swap'; from: Cell; to: Cell }
  /** Opens each round of clearing and falling. The swap's own round has depth 1. */
  | { type: 'cascade'; depth: number }
  /** The hits that follow a match or a blast are its work. */
  | { type: 'match'; cells: Cell[]; color: number }
  | { type: 'blast'; shape: BlastShape; cell: Cell; cells: Cell[] }
  | { type: 'hit'; cell: Cell; piece: Piece; becomes: Piece; points: number }
  | { type: 'unlock'; cell: Cell }
  | { type: 'jelly'; cell: Cell; layers: number }
  /** A special is made, in place of whatever is there. */
  | { type: 'create'; cell: Cell; piece: Piece }
  /** Down a lane, across any blanks and portals on the way. A spawned piece is new on `from`. */
  | { type: 'fall'; piece: Piece; from: Cell; to: Cell; spawned: boolean }
  | { type: 'slide'; from: Cell; to: Cell }
  | { type: 'deliver'; cell: Cell }
  | { type: 'spread'; from: Cell; to: Cell }
  | { type: 'shuffle'; reason: 'no-move' | 'long-cascade'; pieces: { cell: Cell; piece: Piece }[] }
  /** `remaining` is in the order of the level's goals. */
  | { type: 'progress'; score: number; remaining: number[] };

export type EventOf<Type> = Extract<Match3Event, { type: Type }>;

/** Where to record a turn. Bots pass null, and `log?.push(…)` then builds nothing. */
export type Log = Match3Event[] | null;
