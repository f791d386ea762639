import { msg } from '../../shared/messages.ts';
import { inBatches } from '../../shared/pack/batches.ts';
import type { Level } from '../../shared/pack/model.ts';
import { EFFORTS_BEST_FIRST, usualKeys } from '../../shared/puzzles/report-cache.ts';
import type { EditorSession } from '../session/session.ts';
import { runsOf } from './runs.ts';
import { analysisOf } from './store.ts';

/** Reports can be large, and each batch of them arrives as one message. */
const LEVELS_IN_BATCH = 40;

/** Brings back the results that the cache has for the open pack. It analyses nothing. */
export async function restoreResults(session: EditorSession, isIncluded: (level: Level) => boolean): Promise<void> {
  const work = { label: msg('Analyse Pack'), failure: msg('Earlier results could not be read'), quiet: true };
  await session.work.run(work, async (task) => {
    for (const batch of inBatches(session.pack.levels, LEVELS_IN_BATCH))
      await task.withPack(() => restoreBatch(session, batch.filter(isIncluded), task.signal));
  });
}

async function restoreBatch(session: EditorSession, batch: readonly Level[], signal: AbortSignal): Promise<void> {
  const [store, runs] = [analysisOf(session), runsOf(session)];
  // Skip levels that were edited since, because their cells have been overwritten.
  const levels = batch.filter((level) => session.pack.levels.includes(level) && runs.isNeeded(level, 'full'));
  if (levels.length === 0) return;
  const entries = levels.map((level) => store.ledger.entryOf(level));
  const inputs = levels.map((level, index) => ({ level, context: entries[index].context }));
  const digests = await session.workers.run('digestInputs', inputs, { signal });
  const found = await session.desktop.findReports(levels.map((level, index) => usualKeys(digests[index], level)));
  signal.throwIfAborted();
  found.forEach((kept, index) => {
    if (kept) runs.accept(entries[index], { report: kept.report, effort: EFFORTS_BEST_FIRST[kept.index] });
  });
  if (found.some(Boolean)) store.publishSoon();
}
