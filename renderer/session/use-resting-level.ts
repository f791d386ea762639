import { shallowEqual } from 'fast-equals';
import { useEffect, useEffectEvent, useState } from 'react';
import { objectCount } from '../../shared/pack/content-limits.ts';
import { levelsByUid } from '../../shared/pack/levels-by-uid.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { useSession } from './context.ts';

const REST_MS = 400;
/** Pictures of smaller levels are quick enough to follow every stroke. */
const FROM_CELLS = 32 * 32;
/** With more objects than this, pictures wait after other edits too. */
const FROM_OBJECTS = 1000;

/** The latest version of a level, for small pictures of it. A large one stays as it was until the painting pauses. */
export function useRestingLevel(level: Level): Level {
  const { document } = useSession();
  const findLatest = (): Level => levelsByUid(document.state.pack.levels).get(level.uid) ?? level;
  const latest = findLatest();
  const [rested, setRested] = useState(latest);
  const waitsFor = (next: Level): boolean =>
    objectCount(kindOf(next), next) > FROM_OBJECTS
      ? rested.uid === next.uid && rested.width === next.width && rested.height === next.height
      : next.width * next.height > FROM_CELLS && shallowEqual(rested, next);
  if (rested !== latest && !waitsFor(latest)) setRested(latest);

  const catchUp = useEffectEvent(() => setRested(findLatest()));
  const isDue = useEffectEvent(() => findLatest() !== rested && (waitsFor(findLatest()) ? 'later' : 'now'));
  useEffect(() => {
    let timer: number | undefined;
    const follow = (): void => {
      clearTimeout(timer);
      const due = !document.state.inGesture && isDue();
      if (due === 'now') catchUp();
      else if (due) timer = window.setTimeout(catchUp, REST_MS);
    };
    const stop = document.subscribe(follow);
    follow();
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [document]);
  return waitsFor(latest) ? rested : latest;
}
