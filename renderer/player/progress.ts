import { z } from 'zod';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Outcome } from '../../shared/puzzles/rules.ts';
import { PageStorage, parseStored } from './page-storage.ts';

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

/** Pages of version 0.1 keep all wins under one key, as ids with their stars. */
const oldWinsSchema = z.array(z.tuple([z.string(), z.int().min(0).nullable()]));

/**
 * A tester's progress, kept in the browser under the pack's name. Each win has a key of its own, so two tabs never
 * write over each other. The key holds the level's fingerprint, so a win does not count for a changed level.
 */
export class Progress {
  readonly store: StoreApi<ProgressState>;
  private readonly saved: PageStorage;
  /** The storage of version 0.1 pages, which has only the empty key. */
  private readonly oldPage: PageStorage;

  constructor(
    packName: string,
    private readonly levels: readonly LevelVersion[],
    storage: () => Storage,
  ) {
    this.saved = new PageStorage(`tilewright:${JSON.stringify(packName)}:`, storage);
    this.oldPage = new PageStorage(`tilewright:${packName}`, storage);
    // Write something now, so that the player learns that storage is refused before there is a win to lose.
    this.saved.set('opened', 'yes');
    this.adoptOldWins();
    this.store = createStore(() => this.read());
  }

  /** Takes in what another tab has written. */
  refresh(): void {
    this.store.setState(this.read());
  }

  recordOutcome(id: string, { result, stars = 0 }: Pick<Outcome, 'result' | 'stars'>): void {
    const level = this.levels.find((candidate) => candidate.id === id);
    if (!level) return;
    this.saved.set(keyOf('finished', level), 'yes');
    if (result !== 'won') return this.refresh();
    this.keepStars(level, stars);
    this.recordLeaving(id);
  }

  /** Whether a game of this level has come to any end. */
  hasFinished(level: LevelVersion): boolean {
    return this.saved.get(keyOf('finished', level)) !== null;
  }

  recordLeaving(id: string): void {
    this.saved.set('last', id);
    this.refresh();
  }

  /** Forgets the wins of every build of this pack. */
  reset(): void {
    this.saved.clear();
    this.oldPage.remove('');
    this.saved.set('opened', 'yes');
    this.refresh();
  }

  /**
   * A win from a version 0.1 page has no fingerprint, so it counts for the first version of the level that is opened.
   */
  private adoptOldWins(): void {
    const wins = new Map(parseStored(oldWinsSchema, this.oldPage.get('')));
    for (const level of this.levels.filter(({ id }) => wins.has(id) && !this.saved.get(`adopted:${id}`))) {
      this.keepStars(level, wins.get(level.id) ?? 0);
      this.saved.set(`adopted:${level.id}`, 'yes');
    }
  }

  private keepStars(level: LevelVersion, stars: number): void {
    this.saved.set(keyOf('stars', level), String(Math.max(stars, this.starsOf(level) ?? 0)));
  }

  private read(): ProgressState {
    const wins = this.levels.flatMap((level) => {
      const stars = this.starsOf(level);
      return stars === null ? [] : [[level.id, stars] as const];
    });
    return { wins: new Map(wins), lastId: this.saved.get('last'), isSaved: this.saved.isSaved };
  }

  private starsOf(level: LevelVersion): number | null {
    const stars = this.saved.get(keyOf('stars', level));
    return stars !== null && /^\d+$/.test(stars) ? Number(stars) : null;
  }
}

function keyOf(fact: 'stars' | 'finished', { id, fingerprint }: LevelVersion): string {
  return `${fact}:${fingerprint}:${id}`;
}

/**
 * The next level that is not won, after the one last won or left, wrapping around. So a level that cannot be won is
 * skipped.
 */
export function levelToContinue<Item extends { id: string }>(
  levels: readonly Item[],
  { wins, lastId }: ProgressState,
): Item | undefined {
  const after = levels.findIndex(({ id }) => id === lastId) + 1;
  return [...levels.slice(after), ...levels.slice(0, after)].find(({ id }) => !wins.has(id));
}

/**
 * How many levels are open when they unlock in order: all up to the one after the last win. So a level that changes in
 * a new build locks nothing again. One that cannot be played does not hold up the next.
 */
export function unlockedCount<Item extends { id: string }>(
  levels: readonly Item[],
  wins: ProgressState['wins'],
  isPlayable: (level: Item) => boolean,
): number {
  let next = levels.findLastIndex(({ id }) => wins.has(id)) + 1;
  while (next < levels.length && !isPlayable(levels[next])) next++;
  return Math.min(next + 1, levels.length);
}
