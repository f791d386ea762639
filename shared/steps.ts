/** Work that can pause at each `yield`, and may yield its progress from 0 to 1. The window runs it in short slices. */
export type Steps<Result = void> = Generator<number | undefined, Result, undefined>;

/** Runs all the steps now. */
export function runSteps<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
