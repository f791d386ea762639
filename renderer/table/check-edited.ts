import { msg } from '../../shared/messages.ts';
import { levelsByUid } from '../../shared/pack/levels-by-uid.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { Breakage } from '../../shared/planning/table/breakage.ts';
import type { EditPlan } from '../../shared/planning/table/cell-edits.ts';
import { isSameForAnalysis } from '../../shared/puzzles/analysis-inputs.ts';
import { runsOf } from '../analysis/runs.ts';
import { analysisOf } from '../analysis/store.ts';
import type { EditorSession } from '../session/session.ts';
import { mapInBatches } from './batches.ts';

/** Gives the levels that an edit in the table has left invalid their verdict, and says how many it broke. */
export async function checkEdited(session: EditorSession, { changes }: EditPlan): Promise<void> {
  const store = analysisOf(session);
  const edited = levelsByUid(session.pack.levels);
  const earlier = new Map<Level, Level>();
  for (const before of new Set(changes.map(({ level }) => level))) {
    const after = edited.get(before.uid);
    if (after && !isSameForAnalysis(before, after)) earlier.set(after, before);
  }
  if (earlier.size === 0) return;

  // A level may be edited again or deleted while it waits.
  const isCurrent = (level: Level): boolean => {
    const present = levelsByUid(session.pack.levels).get(level.uid);
    return present !== undefined && isSameForAnalysis(level, present);
  };
  const check = async (batch: readonly Level[], signal: AbortSignal): Promise<(Breakage & { level: Level })[]> => {
    const levels = batch.filter(isCurrent);
    const entries = levels.map((level) => store.ledger.entryOf(level));
    const edits = levels.map((after) => ({ before: earlier.get(after) ?? after, after }));
    const found = await session.workers.run('findBreakage', { edits, context: session.context }, { signal });
    return found.flatMap((breakage, index) => {
      if (!breakage || !isCurrent(levels[index])) return [];
      runsOf(session).accept(entries[index], { report: breakage.report, effort: 'quick' });
      return { ...breakage, level: levels[index] };
    });
  };
  const work = { label: msg('Check levels'), failure: msg('The changed levels could not be checked'), quiet: true };
  const invalid = await session.work.run(work, (task) =>
    mapInBatches(session, task, [...earlier.keys()], (batch) => check(batch, task.signal)),
  );
  store.publish();

  const broken = invalid?.filter(({ isNew }) => isNew) ?? [];
  if (broken.length === 0) return;
  const [{ level, report }] = broken;
  session.notify(
    msg('This edit made {n, plural, one {# level} other {# levels}} invalid. Undo takes it back.', {
      n: broken.length,
    }),
    { detail: msg('{place}: {rest}', { place: level.name || level.id, rest: report.summary }) },
  );
}
