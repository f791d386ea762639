import { useDeferredValue } from 'react';

const MANY_LEVELS = 1000;

/**
 * For a panel that reads `levels` levels. With thousands, an edit is enough work for one task, so this gives the
 * earlier value first, and the panel follows a moment later, in slices. `first` stands in while there is none.
 */
export function useLagging<Value extends object, First = Value>(
  latest: Value,
  levels: number,
  first: First,
): Value | First {
  const areMany = levels > MANY_LEVELS;
  const earlier = useDeferredValue(areMany ? latest : null, null);
  return areMany ? (earlier ?? first) : latest;
}
