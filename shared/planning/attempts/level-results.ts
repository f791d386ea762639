import { memoize } from '../../memoize.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { Level, Pack } from '../../pack/model.ts';
import { noPlaytests, type Attempt, type Feedback, type Playtests } from '../../pack/playtests.ts';
import { sumOf } from '../../sum.ts';
import { versionOf } from './versions.ts';

/** What counts towards a level's win rate: attempts on its current version that ended, with every win confirmed. */
export interface Totals {
  attempts: number;
  wins: number;
  /** The median of an attempt. Null without attempts, as are the next two. */
  seconds: number | null;
  /** The mean of an attempt. */
  undos: number | null;
  hints: number | null;
  /** The mean, from 1 to 5. */
  rating: number | null;
  ratings: number;
}

export interface LevelResults {
  /** The level's current fingerprint. A record with another is about an older version. */
  version: string;
  /** On every version, the latest first. */
  attempts: readonly Attempt[];
  feedback: readonly Feedback[];
  totals: Totals;
}

const recordsByLevel = memoize((playtests: Playtests) => {
  const byLevel = new Map<string, { attempts: Attempt[]; feedback: Feedback[] }>();
  const recordsOn = (uid: string): { attempts: Attempt[]; feedback: Feedback[] } => {
    const records = byLevel.get(uid) ?? { attempts: [], feedback: [] };
    byLevel.set(uid, records);
    return records;
  };
  for (const attempt of playtests.attempts) recordsOn(attempt.level).attempts.push(attempt);
  // An empty record means that the tester removed their rating and comment.
  for (const each of playtests.feedback)
    if (each.rating || each.comment.trim()) recordsOn(each.level).feedback.push(each);
  return byLevel;
});

/** In the pack's order. */
export const testedLevels = memoize(({ levels, playtests = noPlaytests }: Pack): readonly Level[] => {
  const byLevel = recordsByLevel(playtests);
  return levels.filter(({ uid }) => byLevel.has(uid));
});

/** Undefined for a level that no tester has sent anything about. */
export function resultsOn(level: Level, pack: Pack): LevelResults | undefined {
  const records = recordsByLevel(pack.playtests ?? noPlaytests).get(level.uid);
  if (!records) return undefined;
  const version = versionOf(level, pack);
  const counted = records.attempts.filter((attempt) => attempt.version === version && counts(attempt));
  const ratings = records.feedback.flatMap((each) => (each.version === version && each.rating) || []);
  const totals = {
    attempts: counted.length,
    wins: counted.filter(({ result }) => result === 'won').length,
    seconds: median(counted.map(({ milliseconds }) => milliseconds / 1000)),
    undos: mean(counted.map(({ undos }) => undos)),
    hints: mean(counted.map(({ hints }) => hints)),
    rating: mean(ratings),
    ratings: ratings.length,
  };
  const latestFirst = (a: { at: number }, b: { at: number }): number => b.at - a.at;
  return {
    version,
    attempts: records.attempts.toSorted(latestFirst),
    feedback: records.feedback.toSorted(latestFirst),
    totals,
  };
}

function counts({ result, confirmed }: Attempt): boolean {
  return result === 'won' ? confirmed === true : result !== 'interrupted';
}

function mean(values: readonly number[]): number | null {
  return values.length > 0 ? sumOf(values, (value) => value) / values.length : null;
}

function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1));
}

const namesById = memoize(({ testers }: Playtests) => new Map(testers.map(({ id, name }) => [id, name.trim()])));

/** A tester who gave no name is shown by the start of their id. */
export function testerName({ playtests = noPlaytests }: Pack, id: string): Localizable {
  return namesById(playtests).get(id) || msg('Tester {id}', { id: id.slice(0, 4) });
}
