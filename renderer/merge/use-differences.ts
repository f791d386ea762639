import { useCallback, useDeferredValue, useMemo } from 'react';
import type { Differences } from '../../shared/pack/merge/differences.ts';
import { useSession } from '../session/context.ts';
import { effortOn, INSTANT_EFFORT } from '../session/effort.ts';
import { useAnswer } from '../session/use-answer.ts';
import type { Version } from './comparison.ts';
import { differencesOf } from './field-rows.ts';

/** Undefined while a worker compares two large levels. */
export function useDifferences(versions: readonly Version[]): Differences | undefined {
  const { workers } = useSession();
  const levels = useMemo(() => versions.flatMap((each) => (each.type === 'level' ? each.level : [])), [versions]);
  const isLarge = levels.length === 2 && levels.some((level) => effortOn(level) > INSTANT_EFFORT);
  const atOnce = useMemo(() => (isLarge ? undefined : differencesOf(versions)), [isLarge, versions]);
  const { answer, isCurrent } = useAnswer(
    useCallback(
      (signal: AbortSignal) => (isLarge ? workers.run('levelDifferences', { levels }, { signal }) : undefined),
      [workers, levels, isLarge],
    ),
  );
  // Deferred, so that the two pictures are drawn in separate tasks.
  const shown = useDeferredValue(answer);
  return atOnce ?? (isCurrent && shown === answer ? shown : undefined);
}
