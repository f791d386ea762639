import type { Desktop } from '../../ipc/contract.ts';
import { msg } from '../../shared/messages.ts';
import type { Task } from '../session/work.ts';

/** Makes a request that the main process stops when `signal` aborts, and passes on its progress through the files. */
export async function runJob<Result>(
  desktop: Desktop,
  { signal, report }: Pick<Task, 'signal'> & { report?: Task['report'] },
  request: (job: string) => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  const id = crypto.randomUUID();
  const cancel = (): void => void desktop.cancelJob(id);
  signal.addEventListener('abort', cancel);
  const stopListening = desktop.on('jobProgress', ({ job, done, total }) => {
    if (job !== id) return;
    const detail = msg('{done, number} of {total, plural, one {# file} other {# files}}', {
      done: Math.floor(done),
      total,
    });
    report?.({ share: done / total, detail: total > 1 ? detail : undefined });
  });
  try {
    return await request(id);
  } finally {
    stopListening();
    signal.removeEventListener('abort', cancel);
  }
}
