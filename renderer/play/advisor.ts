import { wrap, type Remote } from 'comlink';
import type { Questions } from './advisor.worker.ts';
import AdvisorWorker from './advisor.worker.ts?worker';

export interface Listener<Answer> {
  answer(value: Answer): void;
  fail(error: unknown): void;
}

/** Thinks about hints and the computer's moves off the main thread, one question at a time. */
export class Advisor {
  private thread: { worker: Worker; remote: Remote<Questions> } | null = null;
  private waiting: object | null = null;

  /** Replaces any open question, whose listener then never hears anything. */
  ask<Answer>(question: (remote: Remote<Questions>) => Promise<Answer>, listener: Listener<Answer>): void {
    this.cancel();
    this.waiting = listener;
    const answered = new Promise<Answer>((resolve, reject) => {
      const { worker, remote } = (this.thread ??= startThread());
      worker.onerror = (event) => reject(new Error(event.message || 'its worker could not start'));
      question(remote).then(resolve, reject);
    });
    answered.then(
      (value) => {
        if (this.waiting !== listener) return;
        this.waiting = null;
        listener.answer(value);
      },
      (error: unknown) => {
        if (this.waiting !== listener) return;
        this.close();
        listener.fail(error);
      },
    );
  }

  /** A search cannot be interrupted, so a busy worker is ended and the next question starts another. */
  cancel(): void {
    if (this.waiting) this.close();
  }

  close(): void {
    this.thread?.worker.terminate();
    this.thread = null;
    this.waiting = null;
  }
}

function startThread(): { worker: Worker; remote: Remote<Questions> } {
  const worker = new AdvisorWorker();
  return { worker, remote: wrap<Questions>(worker) };
}
