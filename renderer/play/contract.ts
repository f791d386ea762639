import type { Level } from '../../shared/pack/model.ts';
import type { Game, Hint, Outcome } from '../../shared/puzzles/rules.ts';

export interface PlayHostProps {
  /** Another level, or another game, starts afresh. */
  level: Level;
  /** A recording to replay. */
  game?: Game;
  onNext?: () => void;
  onExit?: () => void;
  exitLabel?: string;
  /** A game, not a replay, has come to its end. */
  onFinish?: (outcome: Outcome) => void;
}

export interface ShownTurn<State, Move, Event> {
  before: State;
  move: Move;
  events: Event[];
}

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
  /** In a replay, the move that led to `state`, at any speed. */
  replayed?: Move;
  /** Whole seconds used on each side's clock. A game without clocks counts on side 0. */
  seconds: readonly number[];
}
