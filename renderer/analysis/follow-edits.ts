import { contextOf } from '../../shared/pack/context.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import type { DocumentState } from '../session/document.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { findLevel } from '../session/shown.ts';
import { cancelPack } from './pack-run.ts';
import { analyse, cancelRun, poolOf } from './runs.ts';
import { analysisOf } from './store.ts';

const QUIET_MS = 250;
/** A large level waits for a real pause, since its pass would take a core from the next stroke. */
const QUIET_MS_PER_MILLION_CELLS = 1000;
const MOST_AUTOMATIC_CELLS = 1_500_000;
/** Copying more than this to a worker would be felt. */
const MOST_AUTOMATIC_BYTES = 20_000_000;

const quickPassOf = perSession((): { timer?: ReturnType<typeof setTimeout> } => ({}));

/** Larger levels wait for the Analyse button. */
export function isAnalysedAutomatically({ width, height, planes }: Level): boolean {
  const bytes = Object.values(planes).reduce((sum, { cells }) => sum + cells.byteLength, 0);
  return width * height <= MOST_AUTOMATIC_CELLS && bytes <= MOST_AUTOMATIC_BYTES;
}

/** Keeps results in step with the document, and runs the quick pass. Call it once, as the editor starts. */
export function followEdits(session: EditorSession): void {
  const painted = new Set<string>();
  session.document.cellsChanged.subscribe((dirty) => {
    for (const id of dirty.keys()) painted.add(id);
  });
  session.document.subscribe((state, previous) => {
    if (state.pack === previous.pack && state.inGesture === previous.inGesture) return;
    if (state.pack !== previous.pack) followPack(session, state, previous, painted);
    if (!state.inGesture) painted.clear();
    // Only now, when no task of an edited level is left in the queue.
    poolOf(session).setPaused(state.inGesture);
    scheduleQuickPass(session);
  });
  session.shown.subscribe(({ levelId }, previous) => {
    if (levelId !== previous.levelId) scheduleQuickPass(session);
  });
}

function followPack(
  session: EditorSession,
  { pack, serial }: DocumentState,
  previous: DocumentState,
  painted: ReadonlySet<string>,
): void {
  if (serial !== previous.serial) {
    cancelPack(session);
    for (const level of previous.pack.levels) cancelRun(session, analysisOf(session).ledger.entryOf(level));
  } else {
    analysisOf(session)
      .ledger.follow(previous.pack.levels, pack.levels, painted)
      .forEach((entry) => cancelRun(session, entry));
    if (contextOf(pack) !== contextOf(previous.pack)) doubtInvalidLevels(session, pack);
  }
  analysisOf(session).publish();
}

/** The error may have been a missing tileset. */
function doubtInvalidLevels(session: EditorSession, { levels }: Pack): void {
  for (const level of levels) {
    const entry = analysisOf(session).ledger.entryOf(level);
    if (entry.status.result?.report.verdict === 'invalid') entry.status = { ...entry.status, stale: true };
  }
}

function scheduleQuickPass(session: EditorSession): void {
  const quickPass = quickPassOf(session);
  clearTimeout(quickPass.timer);
  const { pack, inGesture } = session.document.state;
  const level = findLevel(pack, session.shown.state.levelId);
  if (
    inGesture ||
    !level ||
    !isAnalysedAutomatically(level) ||
    analysisOf(session).ledger.entryOf(level).status.failure
  )
    return;
  const delay = QUIET_MS + (QUIET_MS_PER_MILLION_CELLS * level.width * level.height) / 1e6;
  quickPass.timer = setTimeout(() => void analyse(session, level, 'quick', { urgent: true }), delay);
}
