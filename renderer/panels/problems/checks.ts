import { wrap, type Remote } from 'comlink';
import { useEffect, useState } from 'react';
import type { Tileset } from '../../../shared/autotile/tileset.ts';
import { messageOf } from '../../../shared/errors.ts';
import { memoize } from '../../../shared/memoize.ts';
import { cellCount } from '../../../shared/pack/level.ts';
import type { Level } from '../../../shared/pack/model.ts';
import type { checkLevel } from '../../../shared/puzzles/analyze.ts';
import type { Problem } from '../../../shared/puzzles/contract.ts';
import { useDocument } from '../../state/document.ts';

/** A level waits this long per million cells, so that a huge map is not copied to the worker between quick strokes. */
const DELAY_PER_MILLION_CELLS = 200;
/** Rows that only scroll by are never checked. */
const LEAST_DELAY = 40;

interface Check {
  done: Promise<Problem[]>;
  problems?: Problem[];
}

let worker: Remote<typeof checkLevel> | undefined;

const checksWith = memoize<readonly Tileset[], WeakMap<Level, Check>>(() => new WeakMap());

function check(level: Level, tilesets: readonly Tileset[]): Promise<Problem[]> {
  const known = checksWith(tilesets).get(level);
  if (known) return known.done;
  worker ??= wrap<typeof checkLevel>(
    new Worker(new URL('../../workers/check.worker.ts', import.meta.url), { type: 'module' }),
  );
  const entry: Check = {
    done: worker(level, tilesets)
      .catch(failure)
      .then((problems) => (entry.problems = problems)),
  };
  checksWith(tilesets).set(level, entry);
  return entry.done;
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
  const tilesets = useDocument(({ pack }) => pack.tilesets);
  const [last, setLast] = useState<{ id: string; problems: Problem[] }>();
  useEffect(() => {
    let wanted = true;
    const delay = Math.max(LEAST_DELAY, (cellCount(level) / 1e6) * DELAY_PER_MILLION_CELLS);
    const timer = setInterval(() => {
      if (useDocument.getState().inGesture) return;
      clearInterval(timer);
      void check(level, tilesets).then((problems) => wanted && setLast({ id: level.id, problems }));
    }, delay);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [level, tilesets]);
  return checksWith(tilesets).get(level)?.problems ?? (last?.id === level.id ? last.problems : undefined);
}
