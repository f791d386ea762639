import { deepEqual } from 'fast-equals';
import { useSyncExternalStore } from 'react';
import { levelsByUid } from '../../shared/pack/levels-by-uid.ts';
import type { Level } from '../../shared/pack/model.ts';
import { checkInPack } from '../../shared/puzzles/analyze.ts';
import type { Problem } from '../../shared/puzzles/contract.ts';
import { useSession } from '../session/context.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { checkOf, type Check } from './checks.ts';

/** Follows one level through its edits while a panel shows it, and tells the panels only when its problems change. */
class LevelProblems {
  private all: readonly Problem[] | undefined;
  /** Found by the last check that ended. */
  private own: readonly Problem[] | undefined;
  private inPack: readonly Problem[] = [];
  private awaited?: { check: Check; stop: () => void };
  private subscriptions: (() => void)[] = [];
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly session: EditorSession,
    private readonly uid: string,
  ) {}

  readonly read = (): readonly Problem[] | undefined => this.all;

  readonly subscribe = (listener: () => void): (() => void) => {
    if (this.listeners.add(listener).size === 1) this.start();
    return () => {
      if (this.listeners.delete(listener) && this.listeners.size === 0) this.stop();
    };
  };

  private start(): void {
    const { document, art } = this.session;
    this.subscriptions = [
      document.subscribe(({ pack }, previous) => pack !== previous.pack && this.follow()),
      art.subscribe(() => this.follow()),
    ];
    this.follow();
  }

  private stop(): void {
    for (const end of this.subscriptions.splice(0)) end();
    this.awaited?.stop();
    this.awaited = undefined;
  }

  private follow(): void {
    const { session, uid } = this;
    const level = levelsByUid(session.pack.levels).get(uid);
    if (!level) return;
    this.show(this.own, checkInPack(level, session.pack));
    const check = checkOf(session, level);
    if (check === this.awaited?.check) return;
    this.awaited?.stop();
    this.awaited = { check, stop: check.wait((found) => this.show(found.get(uid), this.inPack)) };
  }

  private show(own: readonly Problem[] | undefined, inPack: readonly Problem[]): void {
    if (own === this.own && deepEqual(inPack, this.inPack)) return;
    this.own = own;
    this.inPack = inPack;
    this.all = own && [...own, ...inPack];
    for (const listener of this.listeners) listener();
  }
}

const watchedIn = perSession((session) => {
  const watched = new Map<string, LevelProblems>();
  session.onPackReplaced(() => watched.clear());
  return watched;
});

/**
 * The problems of the level's latest version, found off the main thread. After an edit, the old ones show until the new
 * ones arrive. At first there are none.
 */
export function useChecks({ uid }: Pick<Level, 'uid'>): readonly Problem[] | undefined {
  const session = useSession();
  const watched = watchedIn(session);
  const problems = watched.get(uid) ?? new LevelProblems(session, uid);
  watched.set(uid, problems);
  return useSyncExternalStore(problems.subscribe, problems.read);
}
