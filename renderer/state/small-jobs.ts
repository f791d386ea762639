import { nextSlice, SLICE_MS } from './slices.ts';

const waiting = new Set<() => void>();
/** Since the window last had its turn. Undefined while no job has run. */
let spentMs: number | undefined;

/**
 * For jobs that are quick by themselves but come by the dozen, such as drawing a small picture. The first few run at
 * once, and the others in later slices, in their order. Returns the function that drops the job if it still waits.
 */
export function runSoon(job: () => void): () => void {
  waiting.add(job);
  runWaiting();
  return () => void waiting.delete(job);
}

function runWaiting(): void {
  for (const job of waiting) {
    if (spentMs === undefined) void nextSlice().then(resume);
    spentMs ??= 0;
    if (spentMs > SLICE_MS) return;
    waiting.delete(job);
    const start = performance.now();
    job();
    spentMs += performance.now() - start;
  }
}

function resume(): void {
  spentMs = undefined;
  runWaiting();
}
