interface Source {
  subscribe(listener: () => void): () => void;
}

/**
 * One action changes several stores, some of them more than once. This calls back once, when the action has ended.
 * Returns the function that stops listening.
 */
export function onceSettled(sources: readonly Source[], listener: () => void): () => void {
  let isDue = false;
  const callIfDue = (): void => {
    if (!isDue) return;
    isDue = false;
    listener();
  };
  const stops = sources.map((source) =>
    source.subscribe(() => {
      if (!isDue) queueMicrotask(callIfDue);
      isDue = true;
    }),
  );
  return () => {
    isDue = false;
    for (const stop of stops) stop();
  };
}
