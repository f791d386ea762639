import type { Steps } from '../../shared/steps.ts';

/** New pictures may take this long in one frame. It is a visible hitch, but better than a gap in the level. */
const LONGEST_MS = 25;

let frameStart: number | undefined;

/** Whether all that has been drawn in this frame, by any node, has used up its time. The first call starts the clock. */
export function isFrameLate(): boolean {
  if (frameStart === undefined) {
    frameStart = performance.now();
    queueMicrotask(() => (frameStart = undefined));
  }
  return performance.now() - frameStart > LONGEST_MS;
}

/**
 * For a picture that may take several frames to make. Each call runs its steps until the frame is late, and gives the
 * result once there is one.
 */
export function overFrames<Result>(steps: Steps<Result>): () => Result | undefined {
  let step: IteratorResult<unknown, Result> | undefined;
  return () => {
    while (!step?.done && !isFrameLate()) step = steps.next();
    return step?.done ? step.value : undefined;
  };
}
