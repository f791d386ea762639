import type { Steps } from '../../shared/steps.ts';

/** Leaves most of a frame for input and drawing. */
export const SLICE_MS = 6;

/** Shared, so that many short pieces of work in a row do not add up to one long task. */
let sliceEnd = 0;

export function isSliceOver(): boolean {
  return performance.now() > sliceEnd;
}

/** One for all, because the garbage collector is slow to free thousands of them. */
const { port1, port2 } = new MessageChannel();
const waiting: (() => void)[] = [];

function resumeFirst(): void {
  waiting.shift()?.();
  // In Node, a port with a listener keeps the process alive.
  if (waiting.length === 0) port1.onmessage = null;
}

/** Lets the window handle input and draw. A timer would do, but a hidden window gets only one a second. */
export async function nextSlice(): Promise<void> {
  await new Promise<void>((resolve) => {
    waiting.push(resolve);
    port1.onmessage = resumeFirst;
    port2.postMessage(null);
  });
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
