import { useEffect, useState } from 'react';
import { describeError } from '../../shared/errors.ts';
import type { Localizable } from '../../shared/messages.ts';

export interface Preview<Value> {
  value?: Value;
  error?: Localizable;
  /** Otherwise it is the last one, which stays until the next is ready. */
  isCurrent: boolean;
}

/** Runs `load` whenever it is another function, and aborts the run before. */
export function usePreview<Value>(load: (signal: AbortSignal) => Promise<Value>): Preview<Value> {
  const [last, setLast] = useState<{ load: unknown; value?: Value; error?: Localizable }>();
  useEffect(() => {
    const controller = new AbortController();
    void load(controller.signal)
      .then(
        (value) => ({ value }),
        (error: unknown) => ({ error: describeError(error) }),
      )
      .then((result) => controller.signal.aborted || setLast({ load, ...result }));
    return () => controller.abort();
  }, [load]);
  return { value: last?.value, error: last?.error, isCurrent: last?.load === load };
}
