import { createStore, type StoreApi } from 'zustand/vanilla';
import { describeError, messageOf } from '../../shared/errors.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import type { GameStep, Position } from '../../shared/puzzles/advice.ts';
import { defaultPlayOptions, type PlayOptions } from '../../shared/puzzles/play-options.ts';
import type { Hint, Turn } from '../../shared/puzzles/rules.ts';
import * as sessions from '../../shared/puzzles/session.ts';
import type { Session } from '../../shared/puzzles/session.ts';
import { Pending } from './remote-rules.ts';

/** Thinks about hints and the computer's moves, off the main thread. */
export interface Advisor {
  hint(position: Position, signal: AbortSignal): Promise<Hint<unknown> | null>;
  reply(position: Position, signal: AbortSignal): Promise<unknown>;
  /** For rules that run a script, and for slow steps of others. */
  step(step: GameStep, signal: AbortSignal): Promise<Turn<unknown, unknown> | null>;
}

type Question = 'hint' | 'reply';

type AnswerTo<Topic extends Question> = Awaited<ReturnType<Advisor[Topic]>>;

export interface ShownTurn<State, Move, Event> {
  before: State;
  move: Move;
  events: Event[];
}

export interface GameStatus {
  session: Session;
  options: PlayOptions;
  /** The unfinished games that were restarted, latest last. Undo brings them back. */
  abandoned: readonly Session[];
  /** Differs for every start and restart, so that the view starts afresh too. */
  attempt: number;
  /** The move being animated. */
  turn: ShownTurn<unknown, unknown, unknown> | null;
  hint: Hint<unknown> | null;
  thinking: Question | 'move' | null;
  /** Something went wrong, but the game can go on. */
  trouble: Localizable | null;
  /** The rules threw an error, and the game cannot go on. */
  crash: Error | null;
}

const MOST_ABANDONED = 10;
/** A move that takes longer than this shows a message, and can be cancelled. */
const SLOW_MOVE_MS = 250;

let attempts = 0;
const quiet = { turn: null, hint: null, thinking: null, trouble: null };

/**
 * Runs a session for the screen. A move takes effect at once and its animation only follows, so input can cut an
 * animation short but never sees a half-finished state.
 */
export class GameController {
  readonly store: StoreApi<GameStatus>;
  private question: AbortController | null = null;
  /** While another thread works out a move: the input that has come since, in order. */
  private waiting: (() => void)[] | null = null;
  private giveUp: (() => void) | null = null;

  constructor(
    session: Session,
    private readonly advisor: Advisor,
    options = defaultPlayOptions,
  ) {
    this.store = createStore<GameStatus>(() => ({
      session,
      options,
      abandoned: [],
      attempt: ++attempts,
      crash: null,
      ...quiet,
    }));
  }

  get status(): GameStatus {
    return this.store.getState();
  }

  /** A move that is still being worked out can be undone too. The undo waits for it. */
  get acceptsUndo(): boolean {
    return canUndo(this.status) || (this.waiting !== null && this.status.options.undo);
  }

  private get session(): Session {
    return this.status.session;
  }

  /** A move that must wait for a script counts as legal. */
  readonly play = (move: unknown): boolean =>
    this.inTurn(() => {
      if (sessions.actorOf(this.session) !== 'player') return false;
      this.startGame(move);
      return this.advance((session) => sessions.playMove(session, move));
    }) ?? true;

  readonly settle = (): void => this.store.setState({ turn: null });

  step(): void {
    this.inTurn(() => {
      if (!sessions.canStepReplay(this.session) || this.advance(sessions.stepReplay)) return;
      this.store.setState({ trouble: misfit(this.session) });
    });
  }

  /** Jumps to where a replay stands after this many moves. */
  seek(moves: number): void {
    this.inTurn(() =>
      this.contain(() => {
        let session = this.session;
        while (session.recording && session.history.length !== moves) {
          const next = session.history.length > moves ? sessions.undo(session) : sessions.stepReplay(session);
          if (!next || next === session) break;
          session = next;
        }
        const fallsShort = session.history.length < moves && !sessions.outcomeOf(session);
        this.show(sessions.setPaused(session, true), { trouble: fallsShort ? misfit(session) : null });
      }),
    );
  }

  undo(): void {
    if (this.waiting) return void this.waiting.push(() => this.undo());
    if (!canUndo(this.status)) return;
    if (sessions.canUndo(this.session)) return this.show(sessions.undo(this.session));
    const { abandoned } = this.status;
    const latest = abandoned.at(-1);
    if (latest)
      this.show(sessions.setPaused(latest, false), { abandoned: abandoned.slice(0, -1), attempt: ++attempts });
  }

  restart(seed?: number): void {
    this.inTurn(() => {
      const abandoned = abandonedAfterRestart(this.status);
      this.contain(() => this.show(sessions.restart(this.session, seed), { abandoned, attempt: ++attempts }));
    });
  }

  takeOver(): void {
    this.show(sessions.takeOver(this.session));
  }

  pause(paused: boolean): void {
    this.stopThinking();
    this.store.setState({ session: sessions.setPaused(this.session, paused), thinking: null });
  }

  tick(milliseconds: number): void {
    const session = sessions.tick(this.session, milliseconds);
    if (session.state !== this.session.state) this.show(session);
    else if (session !== this.session) this.store.setState({ session });
  }

  requestHint(): void {
    if (this.waiting) return void this.waiting.push(() => this.requestHint());
    if (!canHint(this.status)) return;
    this.startGame();
    void this.ask(
      'hint',
      (hint) =>
        this.store.setState({
          thinking: null,
          hint: hint ?? { move: null, cells: [], explanation: msg('There is nothing to suggest here.') },
          session: hint ? sessions.spendHint(this.session) : this.session,
        }),
      (cause) => msg('The hint failed: {cause}', { cause }),
    );
  }

  requestReply(): void {
    if (sessions.actorOf(this.session) !== 'opponent') return;
    void this.ask(
      'reply',
      (move) => {
        if (!this.advance((session) => sessions.playMove(session, move)))
          this.report(msg('The computer found no move.'));
      },
      (cause) => msg('The computer could not move: {cause}', { cause }),
    );
  }

  /** Gives up the move that another thread is working out, with the input that has come since. */
  cancelMove(): void {
    this.giveUp?.();
  }

  /** Cancels the pending request to the advisor, if there is one. Its answer is never used. */
  stopThinking(): void {
    this.question?.abort();
    this.question = null;
  }

  private async ask<Topic extends Question>(
    topic: Topic,
    onAnswer: (answer: AnswerTo<Topic>) => void,
    describeFailure: (cause: Localizable) => Localizable,
  ): Promise<void> {
    this.stopThinking();
    const { signal } = (this.question = new AbortController());
    const { level, context } = this.session;
    this.store.setState({ thinking: topic, trouble: null });
    try {
      const answer = await this.advisor[topic]({ level, context, game: sessions.gameOf(this.session) }, signal);
      if (!signal.aborted) onAnswer(answer as AnswerTo<Topic>);
    } catch (error) {
      if (!signal.aborted) this.report(describeFailure(describeError(error)));
    }
  }

  /** Presses Start for a player who has begun without it. */
  private startGame(nextMove?: unknown): void {
    const move = this.session.rules.startingMove?.(this.session.state);
    if (move !== undefined && move !== nextMove) this.advance((session) => sessions.playMove(session, move));
  }

  private advance(change: (session: Session) => Session | null): boolean {
    const before = this.session;
    this.contain(() => {
      const session = change(before);
      if (session) this.show(session, { turn: session.history.at(-1) });
    });
    return this.session !== before;
  }

  /** Whatever was being worked out or shown for the old position is dropped. */
  private show(session: Session, extra?: Partial<GameStatus>): void {
    this.stopThinking();
    this.store.setState({ ...quiet, session, ...extra });
  }

  private report(trouble: Localizable): void {
    this.store.setState({ thinking: null, trouble });
  }

  /** Runs `action` now or, if the rules are waiting for another thread, when that has answered. */
  private inTurn<Result>(action: () => Result): Result | undefined {
    if (this.waiting) return void this.waiting.push(() => this.inTurn(action));
    try {
      return action();
    } catch (error) {
      if (!(error instanceof Pending)) throw error;
      const waiting = (this.waiting = [() => void this.inTurn(action)]);
      const slow = setTimeout(() => this.store.setState({ thinking: 'move' }), SLOW_MOVE_MS);
      const end = (then?: () => void): void => {
        if (error.isCancelled) return;
        clearTimeout(slow);
        this.waiting = this.giveUp = null;
        if (this.status.thinking === 'move') this.store.setState({ thinking: null });
        then?.();
      };
      this.giveUp = () => end(() => error.cancel());
      error.arrival.then(
        () => end(() => waiting.forEach((resume) => resume())),
        (failure: unknown) => end(() => this.report(describeError(failure))),
      );
      return undefined;
    }
  }

  /** Error boundaries do not see event handlers, so their errors are kept for the next render to throw. */
  private contain(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (error instanceof Pending) throw error;
      this.store.setState({ crash: new Error(messageOf(error), { cause: error }) });
    }
  }
}

function misfit({ history }: Session): Localizable {
  return msg('The recording does not fit this level any more: move {move, number} cannot be played.', {
    move: history.length + 1,
  });
}

function abandonedAfterRestart({ session, abandoned }: GameStatus): readonly Session[] {
  if (session.recording || sessions.outcomeOf(session)) return [];
  return isInProgress(session) ? [...abandoned, session].slice(-MOST_ABANDONED) : abandoned;
}

export function isInProgress(session: Session): boolean {
  return sessions.canUndo(session) && !sessions.outcomeOf(session);
}

export function canUndo({ session, abandoned, options }: GameStatus): boolean {
  return options.undo && (sessions.canUndo(session) || abandoned.length > 0);
}

export function undoBringsGameBack(status: GameStatus): boolean {
  return canUndo(status) && !sessions.canUndo(status.session);
}

/** Asking again while a hint is showing would spend another for nothing. */
export function canHint({ session, hint, thinking, options }: GameStatus): boolean {
  return (
    options.hints && sessions.actorOf(session) === 'player' && sessions.hintsLeft(session) > 0 && !hint && !thinking
  );
}
