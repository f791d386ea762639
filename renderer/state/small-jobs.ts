import type { Steps } from '../../shared/steps.ts';
import { nextSlice, SLICE_MS } from './slices.ts';

const waiting = new Set<Steps>();
/** Since the window last had its turn. Undefined while no job has run. */
let spentMs: number | undefined;

/**
 * For jobs that are mostly quick but come by the dozen, such as drawing a small picture. The first steps run at once,
 * and the others in later slices, in their order. Returns the function that drops what is left of the job.
 */
export function runSoon(job: Steps): () => void {
  waiting.add(job);
  runWaiting();
  return () => void waiting.delete(job);
}

function runWaiting(): void {
  for (const job of waiting) {
    if (spentMs === undefined) void nextSlice().then(resume);
    spentMs ??= 0;
    while (waiting.has(job)) {
      if (spentMs > SLICE_MS) return;
      const start = performance.now();
      if (job.next().done) waiting.delete(job);
      spentMs += performance.now() - start;
    }
  }
}

function resume(): void {
  spentMs = undefined;
  runWaiting();
}
