import { createPack, type Level, type Pack } from '../../shared/pack/model.ts';
import { linkedLevels } from '../../shared/puzzles/linked-levels.ts';
import { sumOf } from '../../shared/sum.ts';
import type { DocumentState } from '../session/document.ts';
import type { EditorSession } from '../session/session.ts';
import { findLevel } from '../session/shown.ts';
import { restoreResults } from './restore.ts';
import { runsOf } from './runs.ts';
import { analysisOf } from './store.ts';

const QUIET_MS = 250;
/** A large level waits for a longer pause, so that its analysis does not slow the next stroke. */
const QUIET_MS_PER_MILLION_CELLS = 1000;
const MOST_AUTOMATIC_CELLS = 1_500_000;
/** Copying more than this to a worker would cause a visible delay. */
const MOST_AUTOMATIC_BYTES = 20_000_000;

/** Larger levels wait for the Analyse button. The levels that are linked to one count with it. */
export function isAnalysedAutomatically(level: Level, pack: Pack): boolean {
  const levels = linkedLevels(pack, level) ?? [level];
  const bytes = sumOf(levels, ({ planes }) => sumOf(Object.values(planes), ({ cells }) => cells.byteLength));
  return sumOf(levels, ({ width, height }) => width * height) <= MOST_AUTOMATIC_CELLS && bytes <= MOST_AUTOMATIC_BYTES;
}

/** Keeps results in step with the document, and runs the quick pass. Call it once, as the editor starts. */
export function followEdits(session: EditorSession): void {
  const painted = new Set<string>();
  let quickPass: ReturnType<typeof setTimeout> | undefined;
  const restartQuickPass = (): void => {
    clearTimeout(quickPass);
    quickPass = scheduleQuickPass(session);
  };
  session.document.cellsChanged.subscribe((dirty) => {
    for (const id of dirty.keys()) painted.add(id);
  });
  session.document.subscribe((state, previous) => {
    if (state.pack === previous.pack && state.inGesture === previous.inGesture) return;
    if (state.pack !== previous.pack) followPack(session, state, previous, painted);
    if (!state.inGesture) painted.clear();
    restartQuickPass();
  });
  session.shown.subscribe(({ levelId }, previous) => {
    if (levelId !== previous.levelId) restartQuickPass();
  });
}

function followPack(
  session: EditorSession,
  { pack, serial }: DocumentState,
  previous: DocumentState,
  painted: ReadonlySet<string>,
): void {
  const [store, runs] = [analysisOf(session), runsOf(session)];
  const isSamePack = serial === previous.serial;
  if (!isSamePack) runs.cancelAll();
  // Another pack's levels may have the same uids, and must not inherit these results.
  const before = isSamePack ? previous.pack : createPack('');
  for (const entry of store.ledger.follow(before, pack, painted)) runs.cancel(entry);
  store.publish();
  // Wait until all listeners know the new pack, so that this work is not cancelled with the old pack's work.
  if (!isSamePack) queueMicrotask(() => void restoreResults(session, (level) => isAnalysedAutomatically(level, pack)));
}

function scheduleQuickPass(session: EditorSession): ReturnType<typeof setTimeout> | undefined {
  const { pack, inGesture } = session.document.state;
  const level = findLevel(pack, session.shown.state.levelId);
  if (inGesture || !level || !isAnalysedAutomatically(level, pack)) return undefined;
  if (analysisOf(session).statusOf(level).failure) return undefined;
  const delay = QUIET_MS + (QUIET_MS_PER_MILLION_CELLS * level.width * level.height) / 1e6;
  return setTimeout(() => void runsOf(session).analyse(level, 'quick', { urgent: true, skipsCache: true }), delay);
}
