import PQueue from 'p-queue';
import { startTransition, useEffect, useState, type ReactNode } from 'react';

/** React starts a sliced render again after every other update. A moving pointer must not hold a part back for long. */
const PATIENCE_MS = 300;

const turns = new PQueue({ concurrency: 1 });

/**
 * For a part that is slow to build, has its room already and does not take the focus. What is around it shows first.
 * Such parts are then built one after another, in slices, so that no task has to lay out all of them.
 */
export function Deferred({ children }: { children: ReactNode }): ReactNode {
  const [turn, setTurn] = useState<{ end: () => void }>();
  useEffect(() => {
    let end!: () => void;
    const ended = new Promise<void>((resolve) => (end = resolve));
    void turns.add(async () => {
      startTransition(() => setTurn({ end }));
      const timer = setTimeout(() => setTurn({ end }), PATIENCE_MS);
      await ended;
      clearTimeout(timer);
    });
    return end;
  }, []);
  useEffect(() => turn?.end(), [turn]);
  return turn && children;
}
