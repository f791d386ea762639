import { msg, type Localizable } from '../../shared/messages.ts';
import { nextSlice } from '../state/slices.ts';
import { Store } from '../state/store.ts';
import { DialogStack, type RenderDialog } from '../ui/dialog-stack.ts';
import type { Notifier } from '../ui/notify.ts';
import type { OpenDocument } from './document.ts';

export interface WorkOptions {
  /** Names the work, such as "Import". */
  label: Localizable;
  /** What the designer is told, with the cause, if it throws. */
  failure: Localizable;
  /** For work that shows its progress and Cancel in a panel of its own, and ends silently when its pack closes. */
  quiet?: boolean;
  /** Cancels it from outside. */
  signal?: AbortSignal;
}

export interface Progress {
  /** From 0 to 1, where it is known. */
  share?: number;
  detail?: Localizable;
}

/** The handle that running work receives. */
export interface Task {
  /** Aborted by Cancel, and when the pack that started the work is closed. */
  readonly signal: AbortSignal;
  report(progress: Progress): void;
  /** Hides the progress while the designer answers a dialog. Throws if the work was cancelled meanwhile. */
  waitForUser<Answer>(answer: Promise<Answer>): Promise<Answer>;
  /** Opens a dialog once no gesture is open, and waits for it in the same way. Cancelling the work closes it. */
  askInDialog<Answer>(render: RenderDialog<Answer>): Promise<Answer | undefined>;
  /**
   * The only safe place to read cells or to edit after an `await`. It runs `action` once no gesture is open, and throws
   * instead if the work was cancelled. Read the pack inside `action`, as it may have changed since the work began.
   */
  withPack<Result>(action: () => Result): Promise<Awaited<Result>>;
}

export interface RunningWork extends Progress {
  key: number;
  label: Localizable;
  /** Whether its progress and Cancel belong on screen now. */
  visible: boolean;
  cancel: () => void;
}

/** Everything that starts now and ends later, while the designer goes on editing. */
export class BackgroundWork extends Store<{ running: readonly RunningWork[] }> {
  private lastKey = 0;

  constructor(
    private readonly document: OpenDocument,
    private readonly dialogs: DialogStack,
    private readonly notifier: Notifier,
  ) {
    super({ running: [] });
  }

  /** Never rejects. The result is undefined if the work failed or was cancelled. */
  async run<Result>(options: WorkOptions, work: (task: Task) => Promise<Result>): Promise<Result | undefined> {
    const { label, failure, quiet = false } = options;
    const key = ++this.lastKey;
    const controller = new AbortController();
    const signal = AbortSignal.any([controller.signal, ...(options.signal ? [options.signal] : [])]);
    const cancel = (): void => controller.abort();
    const stopWatching = this.document.subscribe(({ serial }, previous) => {
      if (serial === previous.serial || signal.aborted) return;
      cancel();
      if (!quiet)
        this.notifier.notify(msg('“{label}” was cancelled, because the window has changed packs.', { label }));
    });
    this.set({ running: [...this.state.running, { key, label, visible: !quiet, cancel }] });
    try {
      signal.throwIfAborted();
      return await Promise.race([work(this.createTask(key, signal, quiet)), whenAborted(signal)]);
    } catch (error) {
      if (!signal.aborted) this.notifier.notifyError(failure, error);
      return undefined;
    } finally {
      stopWatching();
      this.set({ running: this.state.running.filter((running) => running.key !== key) });
    }
  }

  private createTask(key: number, signal: AbortSignal, quiet: boolean): Task {
    const update = (changes: Partial<RunningWork>): void =>
      this.set({ running: this.state.running.map((work) => (work.key === key ? { ...work, ...changes } : work)) });
    const task: Task = {
      signal,
      report: update,
      async waitForUser(answer) {
        update({ visible: false });
        const given = await answer;
        // Closing a dialog is enough work for one task.
        await nextSlice();
        signal.throwIfAborted();
        update({ visible: !quiet });
        return given;
      },
      askInDialog: (render) => task.withPack(() => task.waitForUser(this.dialogs.ask(render, signal))),
      withPack: (action) => {
        const waits = this.document.isBusy;
        if (waits) update({ detail: msg('Waiting for your edit to end') });
        return this.document.whenFree(() => {
          signal.throwIfAborted();
          if (waits) update({ detail: undefined });
          return action();
        });
      },
    };
    return task;
  }
}

function whenAborted(signal: AbortSignal): Promise<undefined> {
  return new Promise((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
}
