import type { Level } from '../../shared/pack/model.ts';
import { useDocument } from '../state/document.ts';
import { findLevel } from '../state/editor.ts';
import { isAnswered } from './ledger.ts';
import { analyse, cancelRun, pool } from './runs.ts';
import { ledger, publish, publishSoon, useAnalysis } from './store.ts';

/** The levels that the pack's run is working on now. Null when there is no run. */
let inFlight: Set<Level> | null = null;

/** Analyses, in order, the levels that have no current result. */
export async function analysePack(): Promise<void> {
  if (inFlight) return;
  const effort = useAnalysis.getState().packEffort;
  const waiting = useDocument
    .getState()
    .pack.levels.filter((level) => !isAnswered(ledger.entryOf(level).status, effort));
  const total = waiting.length;
  const mine = (inFlight = new Set());
  let done = 0;
  publish({ packProgress: { done, total } });

  const ids = waiting.map(({ id }) => id).values();
  const takeLevels = async (): Promise<void> => {
    for (const id of ids) {
      // It may have been edited or deleted while it waited.
      const level = findLevel(useDocument.getState().pack, id);
      if (level) {
        mine.add(level);
        await analyse(level, effort, { urgent: false });
        mine.delete(level);
      }
      if (inFlight !== mine) return;
      publishSoon({ packProgress: { done: ++done, total } });
    }
  };
  await Promise.all(Array.from({ length: pool.options.size }, takeLevels));
  if (inFlight === mine) cancelPack();
}

/** Results so far are kept, so analysing again carries on from here. */
export function cancelPack(): void {
  for (const level of inFlight ?? []) cancelRun(ledger.entryOf(level));
  inFlight = null;
  publish({ packProgress: null });
}
