import { useEffect, useState } from 'react';
import { messageOf } from '../../shared/errors.ts';
import { memoize } from '../../shared/memoize.ts';
import { contextOf, type PackContext } from '../../shared/pack/context.ts';
import { cellCount } from '../../shared/pack/level.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { checkLevel } from '../../shared/puzzles/analyze.ts';
import type { Problem } from '../../shared/puzzles/contract.ts';
import { useDocument, useSession } from '../session/context.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { WorkerPool } from '../workers/pool.ts';

/** A level waits this long per million cells, so that a huge map is not copied to the worker between quick strokes. */
const DELAY_PER_MILLION_CELLS = 100;
/** Rows that only scroll by are never checked. */
const LEAST_DELAY = 40;

const poolOf = perSession(({ document }) => {
  const pool = new WorkerPool<typeof checkLevel>(
    () => new Worker(new URL('../workers/check.worker.ts', import.meta.url), { type: 'module' }),
    { size: 1, idleMs: 60_000, graceMs: 10_000 },
  );
  pool.setPaused(document.state.inGesture);
  document.subscribe(({ inGesture }) => pool.setPaused(inGesture));
  return pool;
});

const knownWith = memoize<PackContext, WeakMap<Level, Problem[]>>(() => new WeakMap());

/** Several panels ask about one level. The worker takes them in turn, so all but the first find the answer known. */
function check(session: EditorSession, level: Level, context: PackContext, signal: AbortSignal): Promise<Problem[]> {
  const known = knownWith(context);
  return poolOf(session).run(
    async (worker) => {
      const problems = known.get(level) ?? (await worker(level, context));
      known.set(level, problems);
      return problems;
    },
    { signal },
  );
}

function failure(error: unknown): Problem[] {
  return [
    {
      severity: 'warning',
      code: 'check-failed',
      message: `The level could not be checked: ${messageOf(error)}`,
      cells: [],
    },
  ];
}

/** A level's problems, found off the main thread. After an edit the last ones stand in; at first there are none. */
export function useChecks(level: Level): readonly Problem[] | undefined {
  const session = useSession();
  const context = useDocument(({ pack }) => contextOf(pack));
  const [last, setLast] = useState<{ id: string; problems: Problem[] }>();
  const known = knownWith(context).get(level);
  if (known && known !== last?.problems) setLast({ id: level.id, problems: known });
  useEffect(() => {
    if (known) return;
    const outdated = new AbortController();
    const run = async (): Promise<void> => {
      const problems = await check(session, level, context, outdated.signal).catch(failure);
      if (!outdated.signal.aborted) setLast({ id: level.id, problems });
    };
    const timer = setTimeout(
      () => void run(),
      Math.max(LEAST_DELAY, (cellCount(level) / 1e6) * DELAY_PER_MILLION_CELLS),
    );
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [session, level, context, known]);
  return last?.id === level.id ? last.problems : undefined;
}
