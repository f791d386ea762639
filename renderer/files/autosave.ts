import PQueue from 'p-queue';
import type { Pack } from '../../shared/pack/model.ts';
import { desktop } from '../desktop.ts';
import { useDocument } from '../state/document.ts';
import { notifyError } from '../ui/notify.ts';
import { hasUnsavedWork, onFileOrPackChange } from './store.ts';
import { uploadPack } from './upload.ts';

/** From the first edit, not the last, so that steady painting is kept too. The rest of two seconds is for the writing. */
const DELAY_MILLISECONDS = 600;

const RETRY_MILLISECONDS = 2000;

const queue = new PQueue({ concurrency: 1 });
let timer: ReturnType<typeof setTimeout> | undefined;
/** What the recovery file holds: null if there is none, undefined if that is not known. */
let kept: Pack | null | undefined = null;
let failing = false;

async function update(): Promise<void> {
  const pack = hasUnsavedWork() ? useDocument.getState().draft : null;
  if (pack === kept) return;
  try {
    if (pack) await desktop.keepUnsaved({ name: pack.name, upload: await uploadPack(pack) });
    else await desktop.dropUnsaved();
    kept = pack;
    failing = false;
  } catch (error) {
    if (!failing) notifyError('Unsaved work is not being kept safe', error);
    failing = true;
    setTimeout(updateSoon, RETRY_MILLISECONDS);
  }
}

/** Runs work that changes the window's file with no recovery write under way, then brings the recovery file up to date. */
export function betweenAutosaves(work: () => unknown): Promise<void> {
  return queue.add(async () => {
    await work();
    kept = undefined;
    await update();
  });
}

export function startAutosave(): void {
  onFileOrPackChange(updateSoon);
}

function updateSoon(): void {
  timer ??= setTimeout(() => {
    timer = undefined;
    if (queue.size === 0) void queue.add(update);
  }, DELAY_MILLISECONDS);
}
