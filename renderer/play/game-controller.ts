import { createStore, type StoreApi } from 'zustand/vanilla';
import { messageOf } from '../../shared/errors.ts';
import type { Hint } from '../../shared/puzzles/rules.ts';
import * as sessions from '../../shared/puzzles/session.ts';
import type { Session } from '../../shared/puzzles/session.ts';
import type { Advisor } from './advisor.ts';
import type { ShownTurn } from './contract.ts';

export interface GameStatus {
  session: Session;
  /** Differs for every start and restart, so that the view starts afresh too. */
  attempt: number;
  /** The move being animated. */
  turn: ShownTurn<unknown, unknown, unknown> | null;
  hint: Hint<unknown> | null;
  thinking: 'hint' | 'reply' | null;
  /** Something went wrong, but the game can go on. */
  trouble: string | null;
  /** The rules threw, and the game cannot. */
  crash: Error | null;
}

let attempts = 0;
const quiet = { turn: null, hint: null, thinking: null, trouble: null };

/**
 * Runs a session for the screen. A move takes effect at once and its animation only follows, so input can cut an
 * animation short but never meets a half-made state.
 */
export class GameController {
  readonly store: StoreApi<GameStatus>;

  constructor(
    session: Session,
    private readonly advisor: Advisor,
  ) {
    this.store = createStore<GameStatus>(() => ({ session, attempt: ++attempts, crash: null, ...quiet }));
  }

  private get session(): Session {
    return this.store.getState().session;
  }

  readonly play = (move: unknown): boolean =>
    sessions.actorOf(this.session) === 'player' && this.advance((session) => sessions.playMove(session, move));

  readonly settle = (): void => this.store.setState({ turn: null });

  step(): void {
    if (!sessions.canStepReplay(this.session) || this.advance(sessions.stepReplay)) return;
    this.store.setState({ trouble: 'The recording does not fit this level any more.' });
  }

  /** Jumps to where a replay stands after this many moves. */
  seek(moves: number): void {
    this.contain(() => {
      let session = this.session;
      while (session.recording && session.history.length !== moves) {
        const next = session.history.length > moves ? sessions.undo(session) : sessions.stepReplay(session);
        if (!next || next === session) break;
        session = next;
      }
      this.show(sessions.setPaused(session, true));
    });
  }

  undo(): void {
    if (sessions.canUndo(this.session)) this.show(sessions.undo(this.session));
  }

  restart(seed?: number): void {
    this.contain(() => this.show(sessions.restart(this.session, seed), { attempt: ++attempts }));
  }

  takeOver(): void {
    this.show(sessions.takeOver(this.session));
  }

  pause(paused: boolean): void {
    this.advisor.cancel();
    this.store.setState({ session: sessions.setPaused(this.session, paused), thinking: null });
  }

  tick(milliseconds: number): void {
    const session = sessions.tick(this.session, milliseconds);
    if (session.state !== this.session.state) this.show(session);
    else if (session !== this.session) this.store.setState({ session });
  }

  requestHint(): void {
    if (!canHint(this.store.getState())) return;
    const { level } = this.session;
    this.store.setState({ thinking: 'hint', trouble: null });
    this.advisor.ask((remote) => remote.hint(level, sessions.gameOf(this.session)), {
      answer: (hint) =>
        this.store.setState({
          thinking: null,
          hint: hint ?? { move: null, cells: [], explanation: 'There is nothing to suggest here.' },
          session: hint ? sessions.spendHint(this.session) : this.session,
        }),
      fail: (error) => this.report(`The hint failed: ${messageOf(error)}`),
    });
  }

  requestReply(): void {
    if (sessions.actorOf(this.session) !== 'opponent') return;
    const { level } = this.session;
    this.store.setState({ thinking: 'reply', trouble: null });
    this.advisor.ask((remote) => remote.reply(level, sessions.gameOf(this.session)), {
      answer: (move) => {
        if (!this.advance((session) => sessions.playMove(session, move))) this.report('The computer found no move.');
      },
      fail: (error) => this.report(`The computer could not move: ${messageOf(error)}`),
    });
  }

  close(): void {
    this.advisor.close();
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
    this.advisor.cancel();
    this.store.setState({ ...quiet, session, ...extra });
  }

  private report(trouble: string): void {
    this.store.setState({ thinking: null, trouble });
  }

  /** Error boundaries do not see event handlers, so their errors are kept for the next render to throw. */
  private contain(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.store.setState({ crash: new Error(messageOf(error), { cause: error }) });
    }
  }
}

/** Asking again while a hint is showing would spend another for nothing. */
export function canHint({ session, hint, thinking }: GameStatus): boolean {
  return sessions.actorOf(session) === 'player' && sessions.hintsLeft(session) > 0 && !hint && !thinking;
}
