/** Work that can pause at each `yield`, where it may give the share that is done. A window runs it a slice at a time. */
export type Steps<Result = void> = Generator<number | undefined, Result, undefined>;

/** Runs all the steps now. */
export function runSteps<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
