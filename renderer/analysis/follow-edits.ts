import type { Level, Pack } from '../../shared/pack/model.ts';
import { onCellsChanged, useDocument, type DocumentState } from '../state/document.ts';
import { findLevel, useEditor } from '../state/editor.ts';
import { cancelPack } from './pack-run.ts';
import { analyse, cancelRun, pool } from './runs.ts';
import { ledger, publish } from './store.ts';

const QUIET_MS = 250;
/** A large level waits for a real pause, since its pass would take a core from the next stroke. */
const QUIET_MS_PER_MILLION_CELLS = 1000;
const MOST_AUTOMATIC_CELLS = 1_500_000;
/** Copying more than this to a worker would be felt. */
const MOST_AUTOMATIC_BYTES = 20_000_000;

let quickPass: ReturnType<typeof setTimeout> | undefined;

/** Larger levels wait for the Analyse button. */
export function isAnalysedAutomatically({ width, height, planes }: Level): boolean {
  const bytes = Object.values(planes).reduce((sum, { cells }) => sum + cells.byteLength, 0);
  return width * height <= MOST_AUTOMATIC_CELLS && bytes <= MOST_AUTOMATIC_BYTES;
}

/** Keeps results in step with the document, and runs the quick pass. Call it once, as the editor starts. */
export function followEdits(): void {
  const painted = new Set<string>();
  onCellsChanged((dirty) => {
    for (const id of dirty.keys()) painted.add(id);
  });
  useDocument.subscribe((state, previous) => {
    if (state.pack === previous.pack && state.inGesture === previous.inGesture) return;
    if (state.pack !== previous.pack) followPack(state, previous, painted);
    if (!state.inGesture) painted.clear();
    // Only now, when no task of an edited level is left in the queue.
    pool.setPaused(state.inGesture);
    scheduleQuickPass();
  });
  useEditor.subscribe(({ levelId }, previous) => {
    if (levelId !== previous.levelId) scheduleQuickPass();
  });
}

function followPack({ pack, serial }: DocumentState, previous: DocumentState, painted: ReadonlySet<string>): void {
  if (serial !== previous.serial) {
    cancelPack();
    for (const level of previous.pack.levels) cancelRun(ledger.entryOf(level));
  } else {
    ledger.follow(previous.pack.levels, pack.levels, painted).forEach(cancelRun);
    if (pack.tilesets !== previous.pack.tilesets) doubtInvalidLevels(pack);
  }
  publish();
}

/** The error may have been a missing tileset. */
function doubtInvalidLevels({ levels }: Pack): void {
  for (const level of levels) {
    const entry = ledger.entryOf(level);
    if (entry.status.result?.report.verdict === 'invalid') entry.status = { ...entry.status, stale: true };
  }
}

function scheduleQuickPass(): void {
  clearTimeout(quickPass);
  const { pack, inGesture } = useDocument.getState();
  const level = findLevel(pack, useEditor.getState().levelId);
  if (inGesture || !level || !isAnalysedAutomatically(level) || ledger.entryOf(level).status.failure) return;
  const delay = QUIET_MS + (QUIET_MS_PER_MILLION_CELLS * level.width * level.height) / 1e6;
  quickPass = setTimeout(() => void analyse(level, 'quick', { urgent: true }), delay);
}
