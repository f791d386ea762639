import type { ReactNode, RefObject } from 'react';
import type { Localizable } from '../../shared/messages.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { Hint, Outcome } from '../../shared/puzzles/rules.ts';
import type { Command, GestureHelp } from '../commands/command.ts';
import type { Advisor, GameController, ShownTurn } from './game-controller.ts';
import type { Speed } from './speed.ts';
import type { BoardControls } from './stage/context.ts';

/** What play needs from the program around it, which is the editor or the playable pack. */
export interface PlayServices {
  kinds: KindPlays;
  advisor: Advisor;
  speed: Speed;
}

/** What play's commands act on: one running game. */
export interface PlayTarget {
  controller: GameController;
  speed: Speed;
  /** The kind's view fills this in when it shows a PlayStage. */
  board: RefObject<BoardControls | null>;
}

export type PlayCommand = Command<PlayTarget>;

/** A kind's part of play. */
export interface KindPlay {
  /** Takes the `PlayViewProps` of the kind's own settings, state, moves and events. */
  View: (props: never) => ReactNode;
  /** How to play. The lines are shown until the first move. */
  instructions(level: Level, context: PackContext): Localizable[];
  /** How far a replay has come, where a recording's moves are not the moves that the game counts. */
  replayPosition?(played: number, recorded: number): Localizable;
  /** In a replay, these replace the reasons that speak to the player. They take the kind's own state. */
  replayReasons?: Partial<Record<Outcome['result'], (state: never) => Localizable>>;
  /** They are enabled only in a game of this kind, and only when the player is to move. */
  commands?: readonly PlayCommand[];
  /** Its keys and gestures that are not commands, for the shortcut sheet. */
  gestures?: readonly GestureHelp[];
}

/** By the name of the kind. */
export type KindPlays = Readonly<Partial<Record<string, KindPlay>>>;

/** What the play host gives a kind's `PlayView`. */
export interface PlayViewProps<Settings = unknown, State = unknown, Move = unknown, Event = unknown> {
  level: Level<Settings>;
  /** The state after every move so far. */
  state: State;
  /**
   * The move that led to `state`, until the view has animated it and called `settle`. Null at instant speed, and as
   * soon as undo, restart or another move cuts the animation short: then show `state` as it is.
   */
  turn: ShownTurn<State, Move, Event> | null;
  settle: () => void;
  /** Plays a move on `state`, and says whether it was legal. */
  play: (move: Move) => boolean;
  /** False while paused, replaying, waiting for the computer, or over. */
  interactive: boolean;
  /** Skip decoration too: instant speed or reduced motion. */
  instant: boolean;
  hint: Hint<Move> | null;
  /** Whether the host lets the player ask for help. */
  allowsHints?: boolean;
  /** In a replay, the move that led to `state`, at any speed. */
  replayed?: Move;
  /** Whole seconds used on each side's clock. A game without clocks counts on side 0. */
  seconds: readonly number[];
}
