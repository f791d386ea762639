import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import type { Game, Outcome, Rules } from './rules.ts';

export interface PlayedMove<State, Move, Event> {
  before: State;
  move: Move;
  events: Event[];
  /** The clocks when the move was made, which undo goes back to. */
  elapsed: readonly number[];
}

/** A game in progress. It is a value: every function here returns a new one, or the same one if nothing happens. */
export interface Session<State = unknown, Move = unknown, Event = unknown> {
  readonly rules: Rules<unknown, State, Move, Event>;
  readonly level: Level;
  readonly context: PackContext;
  readonly seed: number;
  readonly state: State;
  readonly history: readonly PlayedMove<State, Move, Event>[];
  /** Milliseconds used on each side's clock. */
  readonly elapsed: readonly number[];
  readonly hintsUsed: number;
  readonly paused: boolean;
  /** The moves being replayed, or null when somebody is playing. */
  readonly recording: readonly Move[] | null;
}

export function startSession<State, Move, Event>(
  rules: Rules<unknown, State, Move, Event>,
  level: Level,
  context: PackContext,
  seed = level.seed,
): Session<State, Move, Event> {
  const state = rules.start(level, seed, context);
  return {
    rules,
    level,
    context,
    seed,
    state,
    history: [],
    elapsed: [0, 0],
    hintsUsed: 0,
    paused: false,
    recording: null,
  };
}

/** A session at the start of a recorded game, for `stepReplay` to go through. */
export function startReplay<State, Move, Event>(
  rules: Rules<unknown, State, Move, Event>,
  level: Level,
  context: PackContext,
  game: Game<Move>,
): Session<State, Move, Event> {
  return { ...startSession(rules, level, context, game.seed), recording: game.moves };
}

/** A replay goes back to its beginning. With another seed its moves mean nothing, so a game starts instead. */
export function restart<S, M, E>(session: Session<S, M, E>, seed = session.seed): Session<S, M, E> {
  const recording = seed === session.seed ? session.recording : null;
  return { ...startSession(session.rules, session.level, session.context, seed), recording };
}

export function outcomeOf(session: Session): Outcome | null {
  return session.rules.outcome(session.state);
}

export function gameOf<Move>(session: Session<unknown, Move>): Game<Move> {
  return { seed: session.seed, moves: session.history.map(({ move }) => move) };
}

/** Who makes the next move, if anybody can. */
export function actorOf(session: Session): 'player' | 'opponent' | 'recording' | null {
  if (session.paused || outcomeOf(session)) return null;
  if (session.recording) return canStepReplay(session) ? 'recording' : null;
  return session.rules.opponent?.isToMove(session.state) ? 'opponent' : 'player';
}

/** Null for an illegal move, and for any move while the game is paused, over or a replay. */
export function playMove<S, M, E>(session: Session<S, M, E>, move: M): Session<S, M, E> | null {
  return session.paused || session.recording ? null : advance(session, move);
}

export function canStepReplay(session: Session): boolean {
  return session.history.length < (session.recording?.length ?? 0);
}

/** Plays the next recorded move, also while paused. Null if there is none, or if the rules refuse it. */
export function stepReplay<S, M, E>(session: Session<S, M, E>): Session<S, M, E> | null {
  const { recording, history } = session;
  return recording && canStepReplay(session) ? advance(session, recording[history.length]) : null;
}

/** Ends a replay where it stands, and hands the game to the player. */
export function takeOver<S, M, E>(session: Session<S, M, E>): Session<S, M, E> {
  return { ...session, recording: null, paused: false };
}

/** The state after all of a game's moves, or null if one of them is illegal. */
export function finalState<State, Move>(
  rules: Rules<unknown, State, Move>,
  level: Level,
  game: Game<Move>,
  context: PackContext,
): State | null {
  return replayFrom(rules, rules.start(level, game.seed, context), game.moves);
}

export function replayFrom<State, Move>(
  rules: Pick<Rules<unknown, State, Move>, 'play' | 'outcome'>,
  opening: State,
  moves: readonly Move[],
): State | null {
  let state = opening;
  for (const move of moves) {
    const turn = rules.outcome(state) ? null : rules.play(state, move);
    if (!turn) return null;
    state = turn.state;
  }
  return state;
}

export function canUndo(session: Session): boolean {
  return undoIndex(session) >= 0;
}

/** Takes back the player's last move, with the computer's reply and the time since. Hints stay used. */
export function undo<S, M, E>(session: Session<S, M, E>): Session<S, M, E> {
  const index = undoIndex(session);
  if (index < 0) return session;
  const { before, elapsed } = session.history[index];
  return { ...session, state: before, elapsed, history: session.history.slice(0, index) };
}

export function setPaused<S, M, E>(session: Session<S, M, E>, paused: boolean): Session<S, M, E> {
  return session.paused === paused ? session : { ...session, paused };
}

/** Lets time pass on the running clock, which may run out. */
export function tick<S, M, E>(session: Session<S, M, E>, milliseconds: number): Session<S, M, E> {
  if (session.recording || !actorOf(session)) return session;
  const { clock } = session.rules;
  const running = clock ? clock.running(session.state) : { side: 0, seconds: Infinity };
  if (!running) return session;
  const limit = running.seconds * 1000;
  const used = Math.min(limit, session.elapsed[running.side] + milliseconds);
  const state = clock && used === limit ? clock.expire(session.state) : session.state;
  return { ...session, state, elapsed: session.elapsed.with(running.side, used) };
}

/** Infinity where the game sets no limit. */
export function hintsLeft(session: Session): number {
  return Math.max(0, (session.rules.hintLimit?.(session.state) ?? Infinity) - session.hintsUsed);
}

export function spendHint<S, M, E>(session: Session<S, M, E>): Session<S, M, E> {
  return { ...session, hintsUsed: session.hintsUsed + 1 };
}

function advance<S, M, E>(session: Session<S, M, E>, move: M): Session<S, M, E> | null {
  const turn = outcomeOf(session) ? null : session.rules.play(session.state, move);
  if (!turn) return null;
  const played = { before: session.state, move, events: turn.events, elapsed: session.elapsed };
  return { ...session, state: turn.state, history: [...session.history, played] };
}

function undoIndex({ history, recording, rules }: Session): number {
  return history.findLastIndex(({ before }) => recording !== null || !rules.opponent?.isToMove(before));
}

export function usesSeed({ rules, state }: Session): boolean {
  return rules.usesSeed?.(state) ?? true;
}
