import type { Localizable } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import type { Cell } from './contract.ts';

export interface Outcome {
  result: 'won' | 'lost' | 'drawn';
  /** A sentence for the result screen. */
  reason: Localizable;
  /** Replaces the screen's "You won" or "You lost", as "Red wins" does. */
  title?: Localizable;
  stars?: number;
  /** The screen then suggests Undo, if the player has it. */
  isDeadEnd?: boolean;
}

export interface Turn<State, Event> {
  state: State;
  /** What happened, in order, for the play view to animate. */
  events: Event[];
}

export interface Hint<Move> {
  /** Null if the hint is only a message. */
  move: Move | null;
  cells: Cell[];
  explanation: Localizable;
}

/** With its level, this is a whole game. Moves are plain JSON. */
export interface Game<Move = unknown> {
  seed: number;
  moves: Move[];
}

/** A kind's one copy of its rules. States are values: nothing here changes the one that it is given. */
export interface Rules<Settings = unknown, State = unknown, Move = unknown, Event = unknown> {
  /** Its states are plain data. A window calls only `outcome` and `usesSeed` itself, and leaves the rest to another thread. */
  runsScript?: boolean;
  /** Whether checking this level and starting it take long. A window leaves both to another thread, so states are plain data. */
  startsSlowly?(level: Level<Settings>, context: PackContext): boolean;
  /** Like `startsSlowly`, for one move. The move must depend only on the state. */
  playsSlowly?(state: State, move: Move): boolean;
  /** The level has no errors. */
  start(level: Level<Settings>, seed: number, context: PackContext): State;
  /** Null for an illegal move. */
  play(state: State, move: Move): Turn<State, Event> | null;
  /** Null while the game goes on. */
  outcome(state: State): Outcome | null;
  /** Legal moves; at least one while the game goes on. */
  moves(state: State): Move[];
  /** Sees only what the player sees. It may think for a moment, so hosts call it in a worker. */
  hint(state: State): Hint<Move> | null;
  /** The move that the game still waits for, if one only starts it. A host plays it before a first move or a hint. */
  startingMove?(state: State): Move | undefined;
  /** Whether another seed could have made a difference. True by default. */
  usesSeed?(state: State): boolean;
  /** How many hints a game allows, where it limits them. */
  hintLimit?(state: State): number;
  /** A computer player. Hosts call `choose` in a worker, and undo takes its moves back with the player's. */
  opponent?: { isToMove(state: State): boolean; choose(state: State): Move };
  /** The session keeps the time. This says whose clock runs, if any, and what happens when time runs out. */
  clock?: { running(state: State): { side: number; seconds: number } | null; expire(state: State): State };
}
