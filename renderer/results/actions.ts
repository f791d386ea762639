import { msg } from '../../shared/messages.ts';
import type { Playtests } from '../../shared/pack/playtests.ts';
import { testedLevels } from '../../shared/planning/attempts/level-results.ts';
import { playersUpdateFor, withPlayersUpdated } from '../../shared/planning/attempts/players.ts';
import { withoutOlderVersions, withoutTesters } from '../../shared/planning/attempts/removal.ts';
import { versionOf } from '../../shared/planning/attempts/versions.ts';
import type { Steps } from '../../shared/steps.ts';
import type { EditorSession } from '../session/session.ts';
import type { Task } from '../session/work.ts';
import { inSlices } from '../state/slices.ts';

const SET_PLAYERS = msg('Use as players’ results');
const REMOVE = msg('Remove testers’ results');

/** Finding the versions of thousands of levels is too slow for one task. They are cached for later steps. */
function findVersions(session: EditorSession, task: Task): Promise<void> {
  function* steps(): Steps<void> {
    for (let done = 0; ; done++) {
      // An edit may come between two steps.
      const levels = testedLevels(session.pack);
      if (done >= levels.length) return;
      versionOf(levels[done], session.pack);
      yield done / levels.length;
    }
  }
  return inSlices(steps(), (share) => task.withPack(() => task.report({ share })));
}

/** Makes the testers' attempts and wins each level's players' results, which targets and tuning use. */
export async function setPlayersFromTesters(session: EditorSession): Promise<void> {
  await session.work.run(
    { label: SET_PLAYERS, failure: msg('The players’ results were not changed') },
    async (task) => {
      await findVersions(session, task);
      let updates = await task.withPack(() =>
        testedLevels(session.pack).flatMap((level) => playersUpdateFor(level, session.pack) ?? []),
      );
      const larger = updates.filter(({ losesAttempts }) => losesAttempts).length;
      const answer = larger > 0 ? await task.waitForUser(askAboutLarger(session, larger)) : 'replace';
      if (answer === 'cancel') return;
      if (answer === 'keep') updates = updates.filter(({ losesAttempts }) => !losesAttempts);
      if (updates.length === 0) return session.notify(msg('No level has new attempts to use.'));
      await task.withPack(() => {
        const levels = withPlayersUpdated(session.pack.levels, updates);
        if (!session.transact(SET_PLAYERS, (edit) => edit.update({ levels }))) return;
        session.notify(
          msg('Set the players’ results of {n, plural, one {# level} other {# levels}}.', { n: updates.length }),
        );
      });
    },
  );
}

function askAboutLarger(session: EditorSession, n: number): Promise<'keep' | 'replace' | 'cancel'> {
  return session.ask({
    message: msg('Replace players’ results that come from more attempts?'),
    detail: msg(
      '{n, plural, one {# level has} other {# levels have}} players’ results from more attempts than your testers made.',
      { n },
    ),
    answers: { keep: msg('Keep Existing'), replace: msg('Replace'), cancel: msg('Cancel') },
  });
}

export function removeTester(session: EditorSession, id: string): void {
  keepOnly(session, withoutTesters(session.pack, [id]));
}

export function removeAllResults(session: EditorSession): void {
  keepOnly(session, undefined);
}

export async function removeOlderResults(session: EditorSession): Promise<void> {
  await session.work.run({ label: REMOVE, failure: msg('No results were removed') }, async (task) => {
    await findVersions(session, task);
    await task.withPack(() => keepOnly(session, withoutOlderVersions(session.pack)));
  });
}

function keepOnly(session: EditorSession, playtests: Playtests | undefined): void {
  const countOf = (list: 'attempts' | 'feedback'): number =>
    (session.pack.playtests?.[list].length ?? 0) - (playtests?.[list].length ?? 0);
  const removed = { attempts: countOf('attempts'), feedback: countOf('feedback') };
  if (removed.attempts + removed.feedback === 0) return session.notify(msg('There was nothing to remove.'));
  const summary = msg(
    'Removed {attempts, plural, one {# attempt} other {# attempts}} and {feedback, plural, one {# rating or comment} other {# ratings or comments}}. Undo brings them back.',
    removed,
  );
  if (session.transact(REMOVE, (edit) => edit.update({ playtests }))) session.notify(summary);
}
