import type { z } from 'zod';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { testerSchema, type Tester } from '../../shared/pack/playtests.ts';
import {
  RESULTS_FORMAT,
  RESULTS_VERSION,
  sentAttemptSchema,
  sentFeedbackSchema,
  type ResultsFile,
  type SentAttempt,
  type SentFeedback,
} from '../../shared/planning/attempts/results-file.ts';
import { PageStorage, parseStored } from './page-storage.ts';

/** A level as it is in this build of the pack. */
export interface TestedLevel {
  uid: string;
  fingerprint: string;
}

export type Opinion = Pick<SentFeedback, 'rating' | 'comment'>;

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The time for a new copy of a record. It is later than the last copy's even if the clock has been put back. */
export function timeAfter(last: { at: number } | undefined): number {
  return Math.max(Date.now(), (last?.at ?? 0) + 1);
}

/**
 * All that a tester has done in any build of a pack, kept in the browser. Each record has a key of its own, so two tabs
 * never write over each other.
 */
export class ResultLog {
  /** It changes with every record. `isSaved` is false while the browser refuses one. */
  readonly store: StoreApi<{ isSaved: boolean }> = createStore<{ isSaved: boolean }>(() => ({ isSaved: true }));
  private readonly saved: PageStorage;

  constructor(
    private readonly packName: string,
    private readonly levels: readonly TestedLevel[],
    storage: () => Storage,
  ) {
    this.saved = new PageStorage(`tilewright-results:${JSON.stringify(packName)}:`, storage);
  }

  get tester(): Tester {
    const known = parseStored(testerSchema, this.saved.get('tester'));
    if (known) return known;
    const tester = { id: randomId(), name: '', at: Date.now() };
    this.saved.set('tester', JSON.stringify(tester));
    return tester;
  }

  setName(name: string): void {
    this.write('tester', { ...this.tester, name, at: timeAfter(this.tester) });
  }

  keepAttempt(attempt: SentAttempt): void {
    this.write(`attempt:${attempt.id}`, attempt);
  }

  feedbackOn(level: TestedLevel): SentFeedback | undefined {
    return parseStored(sentFeedbackSchema, this.saved.get(feedbackKey(level)));
  }

  giveFeedback(level: TestedLevel, opinion: Partial<Opinion>): void {
    const last = this.feedbackOn(level);
    const subject = { level: level.uid, version: level.fingerprint };
    this.write(feedbackKey(level), { comment: '', ...last, ...opinion, ...subject, at: timeAfter(last) });
  }

  /** Only about this page's levels, in any version: another pack may have the same name. */
  resultsFile(): ResultsFile {
    const uids = new Set(this.levels.map(({ uid }) => uid));
    const keys = this.saved.keys();
    const all = <Item extends { level: string; at: number }>(prefix: string, schema: z.ZodType<Item>): Item[] =>
      keys
        .flatMap((key) => (key.startsWith(prefix) && parseStored(schema, this.saved.get(key))) || [])
        .filter(({ level }) => uids.has(level))
        .sort((a, b) => a.at - b.at);
    return {
      format: RESULTS_FORMAT,
      version: RESULTS_VERSION,
      pack: this.packName,
      tester: this.tester,
      attempts: all('attempt:', sentAttemptSchema),
      feedback: all('feedback:', sentFeedbackSchema),
    };
  }

  /** What is played next comes from a new tester. */
  clear(): void {
    this.saved.clear();
    this.store.setState({ isSaved: this.saved.isSaved });
  }

  private write(key: string, record: Tester | SentAttempt | SentFeedback): void {
    this.saved.set(key, JSON.stringify(record));
    this.store.setState({ isSaved: this.saved.isSaved });
  }
}

function feedbackKey({ uid, fingerprint }: TestedLevel): string {
  return `feedback:${fingerprint}:${uid}`;
}
