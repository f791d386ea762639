import PQueue from 'p-queue';
import { desktop } from '../desktop.ts';
import { notifyError } from '../ui/notify.ts';

const queue = new PQueue({ concurrency: 1 });

/**
 * File operations run one at a time, so that a pack is never replaced in the middle of its save. If this one throws,
 * the designer is shown `failure` with the cause, and the result is false.
 */
export function fileOperation(failure: string, work: () => Promise<boolean>): Promise<boolean> {
  return queue.add(work).catch((error: unknown) => {
    notifyError(failure, error);
    return false;
  });
}

/** Enter gives the first answer and Escape the last. */
export async function ask<const Answer extends string>(
  message: string,
  detail: string,
  answers: Answer[],
): Promise<Answer> {
  return answers[await desktop.ask({ message, detail, answers })];
}
