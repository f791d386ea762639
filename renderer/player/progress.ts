import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Outcome } from '../../shared/puzzles/rules.ts';

/** A level as it is in this build of the pack. */
export interface LevelVersion {
  id: string;
  fingerprint: string;
}

export interface ProgressState {
  /** The best stars of each level that was won, by its id. A kind that gives no stars has 0. */
  wins: ReadonlyMap<string, number>;
  /** The id of the level that the player last won or left. */
  lastId: string | null;
  /** False if the browser refuses storage. Progress then lasts only as long as the page. */
  isSaved: boolean;
}

/**
 * A tester's progress, kept in the browser under the pack's name. Each win has a key of its own, so two tabs never
 * write over each other. The key holds the level's fingerprint, so a win does not count for a changed level.
 */
export class Progress {
  readonly store: StoreApi<ProgressState>;
  /** What storage has refused to take. */
  private readonly unsaved = new Map<string, string>();
  private readonly prefix: string;

  /** `storage` is a function because a browser may throw at the mere mention of it. */
  constructor(
    packName: string,
    private readonly levels: readonly LevelVersion[],
    private readonly storage: () => Storage,
  ) {
    this.prefix = `tilewright:${JSON.stringify(packName)}:`;
    // Writing something now lets the player hear of a refusal before there is a win to lose.
    this.write('opened', 'yes');
    this.store = createStore(() => this.read());
  }

  /** Takes in what another tab has written. */
  refresh(): void {
    this.store.setState(this.read());
  }

  recordOutcome(id: string, { result, stars = 0 }: Pick<Outcome, 'result' | 'stars'>): void {
    const level = this.levels.find((candidate) => candidate.id === id);
    if (!level) return;
    this.write(keyOf('finished', level), 'yes');
    if (result !== 'won') return this.refresh();
    this.write(keyOf('stars', level), String(Math.max(stars, this.starsOf(level) ?? 0)));
    this.recordLeaving(id);
  }

  /** Whether a game of this level has come to any end. */
  hasFinished(id: string): boolean {
    return this.levels.some((level) => level.id === id && this.lookUp(keyOf('finished', level)) !== null);
  }

  recordLeaving(id: string): void {
    this.write('last', id);
    this.refresh();
  }

  /** Forgets the wins of every build of this pack. */
  reset(): void {
    this.unsaved.clear();
    this.attempt((storage) => {
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
      for (const key of keys) if (key.startsWith(this.prefix)) storage.removeItem(key);
    });
    this.write('opened', 'yes');
    this.refresh();
  }

  private read(): ProgressState {
    const wins = this.levels.flatMap((level) => {
      const stars = this.starsOf(level);
      return stars === null ? [] : [[level.id, stars] as const];
    });
    return { wins: new Map(wins), lastId: this.lookUp('last'), isSaved: this.unsaved.size === 0 };
  }

  private starsOf(level: LevelVersion): number | null {
    const stars = this.lookUp(keyOf('stars', level));
    return stars !== null && /^\d+$/.test(stars) ? Number(stars) : null;
  }

  private lookUp(key: string): string | null {
    return this.unsaved.get(key) ?? this.attempt((storage) => storage.getItem(this.prefix + key));
  }

  private write(key: string, value: string): void {
    this.unsaved.set(key, value);
    this.attempt((storage) => {
      for (const [waitingKey, waitingValue] of this.unsaved) {
        storage.setItem(this.prefix + waitingKey, waitingValue);
        this.unsaved.delete(waitingKey);
      }
    });
  }

  /** Null if the browser refuses. What it did not take stays in `unsaved`, which the player is told about. */
  private attempt<Result>(action: (storage: Storage) => Result): Result | null {
    try {
      return action(this.storage());
    } catch {
      return null;
    }
  }
}

function keyOf(fact: 'stars' | 'finished', { id, fingerprint }: LevelVersion): string {
  return `${fact}:${fingerprint}:${id}`;
}

/** The first level not yet won after the one last won or left, going round. So one that cannot be won is passed. */
export function levelToContinue<Item extends { id: string }>(
  levels: readonly Item[],
  { wins, lastId }: ProgressState,
): Item | undefined {
  const after = levels.findIndex(({ id }) => id === lastId) + 1;
  return [...levels.slice(after), ...levels.slice(0, after)].find(({ id }) => !wins.has(id));
}
