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
