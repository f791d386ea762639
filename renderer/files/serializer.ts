import { wrap } from 'comlink';
import { InputError } from '../../shared/errors.ts';
import { msg } from '../../shared/messages.ts';
import type { SessionHost } from '../session/session.ts';
import { sendingChanges, type WriteChanges } from './level-texts.ts';

/** A worker that keeps each level's text, so that it is sent only the levels that have changed. */
class Serializer {
  private readonly worker = new Worker(new URL('./serializer.worker.ts', import.meta.url), { type: 'module' });
  private readonly remote = wrap<WriteChanges>(this.worker);
  private readonly waiting = new Set<(error: Error) => void>();
  readonly serialize = sendingChanges((...changes) => this.write(changes));

  stopped = false;

  constructor() {
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.stop();
    });
  }

  private write(changes: Parameters<WriteChanges>): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.remote(...changes)
        .then(resolve, (error: Error) => {
          reject(error);
          this.stop();
        })
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** After a failure, what the worker has kept is not to be trusted. */
  private stop(): void {
    this.stopped = true;
    this.worker.terminate();
    for (const reject of this.waiting) reject(new InputError(msg('The pack could not be written out')));
  }
}

/** Makes the bytes of a pack's file off the input path. The cells are copied before each call returns. */
export function createSerializer(): SessionHost['serialize'] {
  let current: Serializer | undefined;
  return (pack, location) => {
    if (!current || current.stopped) current = new Serializer();
    return current.serialize(pack, location);
  };
}
