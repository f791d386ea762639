import { shallowEqual } from 'fast-equals';
import { useEffect, useState } from 'react';
import type { Level } from '../../shared/pack/model.ts';
import { useSession } from './context.ts';

const REST_MS = 400;
/** Pictures of smaller levels are quick enough to follow every stroke. */
const FROM_CELLS = 32 * 32;

/** For small pictures of a level: it keeps a large one's identity until the painting pauses. */
export function useRestingLevel(level: Level): Level {
  const session = useSession();
  const [rested, setRested] = useState(level);
  const waits = level.width * level.height > FROM_CELLS && shallowEqual(rested, level);
  if (!waits && rested !== level) setRested(level);
  useEffect(() => {
    if (rested === level) return;
    const timer = setInterval(() => session.document.state.inGesture || setRested(level), REST_MS);
    return () => clearInterval(timer);
  }, [session, rested, level]);
  return waits ? rested : level;
}
