import type { Steps } from '../../shared/steps.ts';

/** Leaves most of a frame for input and drawing. */
export const SLICE_MS = 6;

/** Shared, so that many short pieces of work in a row do not add up to one long task. */
let sliceEnd = 0;

export function isSliceOver(): boolean {
  return performance.now() > sliceEnd;
}

/** Lets the window handle input and draw. A timer would do, but a hidden window gets only one a second. */
export async function nextSlice(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  sliceEnd = performance.now() + SLICE_MS;
}

/** Runs steps a few milliseconds at a time. `resume` is awaited before each later slice, and may throw to end the work. */
export async function inSlices<Result>(steps: Steps<Result>, resume?: (share?: number) => unknown): Promise<Result> {
  for (let share: number | undefined; ;) {
    const step = steps.next();
    if (step.done) return step.value;
    share = step.value ?? share;
    if (!isSliceOver()) continue;
    await nextSlice();
    await resume?.(share);
  }
}
