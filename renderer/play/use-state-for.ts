import { useState } from 'react';

/** Unfinished input, such as a picked piece. It belongs to one position, so a move or an undo drops it for good. */
export function useStateFor<Value>(position: object): [Value | null, (value: Value | null) => void] {
  const [kept, keep] = useState<{ position: object; value: Value | null } | null>(null);
  if (kept && kept.position !== position) keep(null);
  return [kept?.position === position ? kept.value : null, (value) => keep({ position, value })];
}
