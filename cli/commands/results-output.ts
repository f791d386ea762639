import { msg, t, translate, type Localizable } from '../../shared/messages.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import type { Attempt, Feedback } from '../../shared/pack/playtests.ts';
import type { FileReport } from '../../shared/planning/attempts/intake.ts';
import { resultsOn, testerName } from '../../shared/planning/attempts/level-results.ts';
import { recordedGame } from '../../shared/planning/attempts/moves.ts';

export function describeFile({ name, attempts, feedback, repeated }: FileReport): Localizable {
  return msg(
    '{name}: {attempts, plural, one {# new attempt} other {# new attempts}}, {repeated, number} already known, {feedback, plural, one {# new rating or comment} other {# new ratings or comments}}',
    { name, attempts, feedback, repeated },
  );
}

/** A line of totals, and one for each comment. */
export function describeLevel(level: Level, pack: Pack): Localizable[] {
  const results = resultsOn(level, pack);
  if (!results) return [];
  const { version, totals } = results;
  const { attempts, wins, seconds, undos, hints, rating, ratings } = totals;
  const older = results.attempts.filter((attempt) => attempt.version !== version).length;
  const uncounted = results.attempts.length - older - attempts;
  const facts = [
    t('{wins, number} of {attempts, plural, one {# attempt} other {# attempts}} won', { wins, attempts }),
    seconds !== null && t('median {seconds, number} s', { seconds: Math.floor(seconds) }),
    undos !== null &&
      hints !== null &&
      t('per attempt: undos {undos, number}, hints {hints, number}', { undos: rounded(undos), hints: rounded(hints) }),
    rating !== null &&
      t('rated {rating, number} of 5 by {ratings, plural, one {# tester} other {# testers}}', {
        rating: rounded(rating),
        ratings,
      }),
    uncounted > 0 && t('{uncounted, number} interrupted or not confirmed', { uncounted }),
    older > 0 && t('{older, number} on an older version', { older }),
  ];
  const comments = results.feedback
    .filter(({ comment }) => comment.trim())
    .map((each) => {
      const values = { tester: testerName(pack, each.tester), comment: each.comment.trim().replace(/\s+/g, ' ') };
      return each.version === version
        ? t('{tester}: {comment}', values)
        : t('{tester}, on an older version: {comment}', values);
    });
  return [`${level.id}  ${facts.filter(Boolean).join(' · ')}`, ...comments.map((line) => `  ${line}`)];
}

export function levelJson(level: Level, pack: Pack): object {
  const results = resultsOn(level, pack);
  if (!results) return { id: level.id };
  const { version, totals } = results;
  const origin = (record: Attempt | Feedback): object => ({
    tester: translate(testerName(pack, record.tester)),
    testerId: record.tester,
    date: new Date(record.at).toISOString(),
    olderVersion: record.version !== version,
  });
  return {
    id: level.id,
    name: level.name,
    ...totals,
    winRate: totals.attempts > 0 ? totals.wins / totals.attempts : null,
    feedback: results.feedback.map((each) => ({ ...origin(each), rating: each.rating ?? null, comment: each.comment })),
    games: results.attempts.map((attempt) => {
      const { result, confirmed = null, milliseconds, undos, hints } = attempt;
      return {
        ...origin(attempt),
        result,
        confirmed,
        seconds: milliseconds / 1000,
        undos,
        hints,
        ...recordedGame(attempt),
      };
    }),
  };
}

function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}
