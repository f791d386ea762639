import PQueue from 'p-queue';
import type { Localizable } from '../../shared/messages.ts';
import { perSession, type EditorSession } from '../session/session.ts';

const queueOf = perSession(() => new PQueue({ concurrency: 1 }));

/**
 * File operations run one at a time, so that a pack is never replaced in the middle of its save. If this one throws,
 * the designer is shown `failure` with the cause, and the result is false.
 */
export function fileOperation(
  session: EditorSession,
  failure: Localizable,
  work: () => Promise<boolean>,
): Promise<boolean> {
  return queueOf(session)
    .add(work)
    .catch((error: unknown) => {
      session.notifyError(failure, error);
      return false;
    });
}
