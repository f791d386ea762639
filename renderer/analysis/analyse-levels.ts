import type { Level } from '../../shared/pack/model.ts';
import { runAnalyses } from '../../shared/puzzles/analysis-runner.ts';
import type { Report } from '../../shared/puzzles/analysis.ts';
import type { TaskControl } from '../../shared/tasks.ts';
import type { EditorSession } from '../session/session.ts';
import { isAnswered, type Effort } from './ledger.ts';
import { runsOf } from './runs.ts';
import { analysisOf } from './store.ts';

/**
 * The reports of these levels, in their order. They may be the pack's or ones that are not in it. Current reports are
 * reused, and new ones kept. The levels are copied before this returns, so call it inside `task.withPack`.
 */
export async function analyseLevels(
  session: EditorSession,
  levels: readonly Level[],
  { effort = 'full', ...control }: TaskControl & { effort?: Effort } = {},
): Promise<Report[]> {
  const store = analysisOf(session);
  const asked = levels.map((level) => {
    const entry = store.ledger.entryOf(level);
    return { level, entry, known: isAnswered(entry.status, effort) ? entry.status.result?.report : undefined };
  });
  const missing = asked.filter(({ known }) => !known);
  const requests = structuredClone(
    missing.map(({ level, entry }) => ({ level, context: entry.context, options: { effort } })),
  );
  const reports = await runAnalyses(requests, runsOf(session).executor({ urgent: true }), control);

  missing.forEach(({ entry }, index) => {
    if (isAnswered(entry.status, effort)) return;
    // A quick pass that ended later would replace the better report.
    if (entry.status.running?.effort === 'quick') runsOf(session).cancel(entry);
    entry.status = { running: entry.status.running, result: { report: reports[index], effort }, stale: false };
  });
  store.publish();
  return asked.map((item) => item.known ?? reports[missing.indexOf(item)]);
}
