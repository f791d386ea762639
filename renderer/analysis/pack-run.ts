import type { Level } from '../../shared/pack/model.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { findLevel } from '../session/shown.ts';
import { isAnswered } from './ledger.ts';
import { analyse, cancelRun, poolOf } from './runs.ts';
import { analysisOf } from './store.ts';

/** The levels that the pack's run is working on now. Null when there is no run. */
const packRunOf = perSession((): { inFlight: Set<Level> | null } => ({ inFlight: null }));

/** Analyses, in order, the levels that have no current result. */
export async function analysePack(session: EditorSession): Promise<void> {
  if (packRunOf(session).inFlight) return;
  const effort = analysisOf(session).state.packEffort;
  const waiting = session.pack.levels.filter(
    (level) => !isAnswered(analysisOf(session).ledger.entryOf(level).status, effort),
  );
  const total = waiting.length;
  const mine = (packRunOf(session).inFlight = new Set());
  let done = 0;
  analysisOf(session).publish({ packProgress: { done, total } });

  const ids = waiting.map(({ id }) => id).values();
  const takeLevels = async (): Promise<void> => {
    for (const id of ids) {
      // It may have been edited or deleted while it waited.
      const level = findLevel(session.pack, id);
      if (level) {
        mine.add(level);
        await analyse(session, level, effort, { urgent: false });
        mine.delete(level);
      }
      if (packRunOf(session).inFlight !== mine) return;
      analysisOf(session).publishSoon({ packProgress: { done: ++done, total } });
    }
  };
  await Promise.all(Array.from({ length: poolOf(session).options.size }, takeLevels));
  if (packRunOf(session).inFlight === mine) cancelPack(session);
}

/** Results so far are kept, so analysing again carries on from here. */
export function cancelPack(session: EditorSession): void {
  for (const level of packRunOf(session).inFlight ?? []) cancelRun(session, analysisOf(session).ledger.entryOf(level));
  packRunOf(session).inFlight = null;
  analysisOf(session).publish({ packProgress: null });
}
