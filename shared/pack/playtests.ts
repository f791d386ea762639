import { z } from 'zod';
import { sumOf } from '../sum.ts';

export const playtestLimits = {
  /** The most in one pack. */
  attempts: 20_000,
  fileBytes: 16 * 1024 * 1024,
  nameLength: 60,
  commentLength: 2000,
} as const;

export const BEST_RATING = 5;

/** The latest time that a `Date` can hold. */
const LAST_TIME = 8.64e15;

const id = z.string().min(1).max(64);
const count = z.int().min(0);
/** When a record last changed, in milliseconds since 1970. Of two copies of a record, the later one counts. */
const at = z.int().min(0).max(LAST_TIME);
/** The level's uid, and its fingerprint in the page that was played. */
const subject = { level: z.string().min(1), version: id };

export const testerSchema = z.strictObject({ id, name: z.string().max(playtestLimits.nameLength), at });

export const attemptSchema = z.strictObject({
  id,
  tester: id,
  ...subject,
  at,
  /** A tester gives up by restarting or leaving. An attempt is interrupted when its page is closed or reloaded. */
  result: z.enum(['won', 'lost', 'drawn', 'gave-up', 'interrupted']),
  /**
   * Whether replaying the moves confirmed the win. Absent until they have been replayed on the same version of the
   * level.
   */
  confirmed: z.boolean().optional(),
  milliseconds: count,
  undos: count,
  hints: count,
  seed: z.uint32(),
  moveCount: count,
  /** A JSON list, deflated and in base 64. */
  moves: z.string(),
});

export const feedbackSchema = z.strictObject({
  tester: id,
  ...subject,
  at,
  rating: z.int().min(1).max(BEST_RATING).optional(),
  comment: z.string().max(playtestLimits.commentLength),
});

export const playtestsSchema = z.strictObject({
  testers: z.array(testerSchema),
  attempts: z.array(attemptSchema),
  feedback: z.array(feedbackSchema),
});

export type Tester = z.infer<typeof testerSchema>;
export type Attempt = z.infer<typeof attemptSchema>;
export type Feedback = z.infer<typeof feedbackSchema>;

/** What testers have sent back from playable packs. */
export interface Playtests {
  readonly testers: readonly Tester[];
  readonly attempts: readonly Attempt[];
  readonly feedback: readonly Feedback[];
}

export const noPlaytests: Playtests = { testers: [], attempts: [], feedback: [] };

export type PlaytestRecord = Tester | Attempt | Feedback;

/** The same for every copy of a record. A tester has one rating and comment for each version of a level. */
export function keyOfRecord(record: PlaytestRecord | Pick<Attempt, 'id' | 'tester'>): string {
  if ('name' in record) return record.id;
  return 'id' in record ? `${record.tester} ${record.id}` : `${record.tester} ${record.level} ${record.version}`;
}

export function supersedes(record: PlaytestRecord, other: PlaytestRecord | undefined): boolean {
  if (!other) return true;
  return record.at === other.at ? 'confirmed' in record && !('confirmed' in other) : record.at > other.at;
}

/** The latest copy of each record. The order is fixed, so two designers who add the same files save the same lines. */
export function joinPlaytests(parts: readonly (Playtests | undefined)[]): Playtests {
  const join = <Item extends PlaytestRecord>(listOf: (part: Playtests) => readonly Item[]): Item[] => {
    const latest = new Map<string, Item>();
    for (const record of parts.flatMap((part) => listOf(part ?? noPlaytests))) {
      const key = keyOfRecord(record);
      if (supersedes(record, latest.get(key))) latest.set(key, record);
    }
    return [...latest].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, record]) => record);
  };
  return {
    testers: join(({ testers }) => testers),
    attempts: join(({ attempts }) => attempts),
    feedback: join(({ feedback }) => feedback),
  };
}

/** Only the attempts and feedback that `keeps` accepts, with their testers. Undefined if nothing is left. */
export function filterPlaytests(
  playtests: Playtests,
  keeps: (record: Attempt | Feedback) => boolean,
): Playtests | undefined {
  const [attempts, feedback] = [playtests.attempts.filter(keeps), playtests.feedback.filter(keeps)];
  const active = new Set([...attempts, ...feedback].map(({ tester }) => tester));
  return active.size > 0
    ? { testers: playtests.testers.filter(({ id }) => active.has(id)), attempts, feedback }
    : undefined;
}

/** The value of the pack file's field, with one record to a line. */
export function playtestsText(playtests: Playtests): string {
  const lists = Object.entries(playtestsSchema.parse(playtests)).map(([name, records]) => {
    const lines = records.map((record) => `      ${JSON.stringify(record)}`);
    return `    "${name}": ${lines.length > 0 ? `[\n${lines.join(',\n')}\n    ]` : '[]'}`;
  });
  return `{\n${lists.join(',\n')}\n  }`;
}

/** Room for a record's ids and numbers, and for a tester's name. */
const RECORD_BYTES = 500;
/** The bytes that a control character takes in JSON. */
const CHARACTER_BYTES = 6;

/** A little over the length of `playtestsText`. */
export function estimatePlaytestBytes({ testers, attempts, feedback }: Playtests): number {
  const texts =
    sumOf(attempts, ({ moves }) => moves.length) + CHARACTER_BYTES * sumOf(feedback, ({ comment }) => comment.length);
  return texts + RECORD_BYTES * (testers.length + attempts.length + feedback.length);
}
