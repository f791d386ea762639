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
  const runs = runsOf(session);
  const cache = runs.cache({ urgent: true });
  const reports = await runAnalyses(requests, runs.executor({ urgent: true }), { ...control, cache });

  missing.forEach(({ entry }, index) => runs.accept(entry, { report: reports[index], effort }));
  store.publish();
  return asked.map((item) => item.known ?? reports[missing.indexOf(item)]);
}
