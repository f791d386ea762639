import type { StoreApi } from 'zustand/vanilla';
import type { SentAttempt } from '../../shared/planning/attempts/results-file.ts';
import type { Outcome } from '../../shared/puzzles/rules.ts';
import { canUndo, gameOf, outcomeOf, type Session } from '../../shared/puzzles/session.ts';
import { sumOf } from '../../shared/sum.ts';
import type { GameStatus } from '../play/game-controller.ts';
import { randomId, timeAfter, type ResultLog, type TestedLevel } from './result-log.ts';

/** Turns what happens in games into attempts. */
export class Recorder {
  /** The attempts of games that may go on, through Undo after a restart or from the menu. By the game's history. */
  private readonly leftBehind = new WeakMap<Session['history'], OpenAttempt>();

  constructor(private readonly log: Pick<ResultLog, 'keepAttempt'>) {}

  /** Call the result when the tester leaves the level. */
  follow(level: TestedLevel, game: StoreApi<GameStatus>): () => void {
    const attemptIn = ({ history }: Session): OpenAttempt =>
      this.leftBehind.get(history) ?? new OpenAttempt(level, (record) => this.log.keepAttempt(record));
    let attempt = attemptIn(game.getState().session);
    const leave = (session: Session): void => {
      attempt.giveUp(session);
      this.leftBehind.set(session.history, attempt);
    };
    const stopWatching = game.subscribe((status, before) => {
      if (status.attempt === before.attempt) return attempt.observe(before.session, status.session);
      leave(before.session);
      attempt = attemptIn(status.session);
    });
    return () => {
      stopWatching();
      leave(game.getState().session);
    };
  }
}

class OpenAttempt {
  private id = randomId();
  /** Its latest record. There is none until the tester has done something. */
  private kept?: SentAttempt;
  private ending?: Outcome['result'];
  /** Unlike the game's clocks, it includes the time of moves that were taken back. */
  private milliseconds = 0;
  private undos = 0;

  constructor(
    private readonly level: TestedLevel,
    private readonly keep: (attempt: SentAttempt) => void,
  ) {}

  observe(before: Session, session: Session): void {
    const outcome = outcomeOf(session);
    if (this.ending === 'won' || (this.ending && outcome)) return;
    // Undo does not take a loss out of the results. What is played after it is another attempt.
    if (this.ending) [this.id, this.kept, this.ending] = [randomId(), undefined, undefined];

    this.milliseconds += Math.max(0, timeOf(session) - timeOf(before));
    const added = session.history.length - before.history.length;
    if (added < 0) this.undos++;
    const hasActed = (added > 0 && canUndo(session)) || session.hintsUsed > before.hintsUsed;
    this.ending = outcome?.result;
    // The page may close at any moment, so an attempt that goes on is kept as interrupted.
    if (outcome || hasActed || (this.kept && added !== 0)) this.record(session, outcome?.result ?? 'interrupted');
  }

  giveUp(session: Session): void {
    if (this.kept && !this.ending) this.record(session, 'gave-up');
  }

  private record(session: Session, result: SentAttempt['result']): void {
    const { id, level, undos } = this;
    this.kept = {
      ...{ id, level: level.uid, version: level.fingerprint, at: timeAfter(this.kept), result },
      ...{ milliseconds: Math.round(this.milliseconds), undos, hints: session.hintsUsed },
      ...gameOf(session),
    };
    this.keep(this.kept);
  }
}

function timeOf({ elapsed }: Session): number {
  return sumOf(elapsed, (side) => side);
}
