import { useEffect, useState } from 'react';
import { msg } from '../../shared/messages.ts';
import { useSession } from './context.ts';

/**
 * The answer to a question about the pack that may take a while. Memoise `ask`: a new one cancels the last. Until it
 * has been answered, `answer` is the earlier one, if there is any.
 */
export function useAnswer<Answer>(ask: (signal: AbortSignal) => Answer | Promise<Answer>): {
  answer?: Answer;
  isCurrent: boolean;
} {
  const session = useSession();
  const [known, setKnown] = useState<{ ask: unknown; answer: Answer }>();
  useEffect(() => {
    const controller = new AbortController();
    const options = { label: '', failure: msg('The level could not be read'), quiet: true, signal: controller.signal };
    void session.work.run(options, async (task) => {
      const answer = await task.withPack(() => ask(task.signal));
      if (!task.signal.aborted) setKnown({ ask, answer });
    });
    return () => controller.abort();
  }, [session, ask]);
  return { answer: known?.answer, isCurrent: known?.ask === ask };
}
