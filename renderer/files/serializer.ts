import { wrap } from 'comlink';
import type { PackLocation } from '../../shared/pack/file.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import type { Serialize } from './serializer.worker.ts';

/** A worker that keeps each level's text, so that it is sent only the levels that have changed. */
class Serializer {
  private readonly worker = new Worker(new URL('./serializer.worker.ts', import.meta.url), { type: 'module' });
  private readonly remote = wrap<Serialize>(this.worker);
  private readonly waiting = new Set<(error: Error) => void>();
  private sent = new WeakSet<Level>();

  constructor() {
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.stop();
    });
  }

  serialize({ levels, ...fields }: Pack, location: PackLocation): Promise<Uint8Array> {
    const changed = levels.map((level) => (this.sent.has(level) ? level.id : level));
    this.sent = new WeakSet(levels);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.remote(fields, changed, location)
        .then(resolve, (error: Error) => {
          reject(error);
          this.stop();
        })
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** After a failure, what the worker has kept is not to be trusted. */
  private stop(): void {
    if (current === this) current = undefined;
    this.worker.terminate();
    for (const reject of this.waiting) reject(new Error('The pack could not be written out'));
  }
}

let current: Serializer | undefined;

/** The bytes of the pack's file, made off the input path. Its cells are copied before this returns. */
export function serialize(pack: Pack, location: PackLocation = {}): Promise<Uint8Array> {
  current ??= new Serializer();
  return current.serialize(pack, location);
}
