import PQueue from 'p-queue';
import { msg } from '../../shared/messages.ts';
import { cellCount } from '../../shared/pack/level.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { hasUnsavedWork, onFileOrPackChange } from './store.ts';
import { uploadPack } from './upload.ts';

/** An edit should be on disk after this long, which leaves some of the promised two seconds to spare. */
const DEADLINE_MILLISECONDS = 1700;
const LEAST_DELAY_MILLISECONDS = 50;
/** For the first write, which may also have to start a worker. */
const ASSUMED_WRITE_MILLISECONDS = 1100;

/** A large level is taken to need this long, however quick the last write was. */
const MILLISECONDS_PER_MILLION_CELLS = 40;
const RETRY_MILLISECONDS = 2000;

/** Keeps the window's unsaved work in a recovery file. */
class Autosave {
  private readonly queue = new PQueue({ concurrency: 1 });
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** What the recovery file holds: null if there is none, undefined if that is not known. */
  private kept: Pack | null | undefined = null;
  private failing = false;
  private writeMilliseconds = ASSUMED_WRITE_MILLISECONDS;

  constructor(private readonly session: EditorSession) {}

  start(): void {
    onFileOrPackChange(this.session, () => this.updateSoon());
  }

  /** Runs work that changes the window's file with no recovery write under way, then updates the recovery file. */
  around(work: () => unknown): Promise<void> {
    return this.queue.add(async () => {
      await work();
      this.kept = undefined;
      await this.update();
    });
  }

  /**
   * The delay counts from the first edit, not the last, so that continuous painting is saved too. It is as long as
   * possible, as each write slows painting.
   */
  private updateSoon(): void {
    const { level } = this.session;
    const bySize = ((level ? cellCount(level) : 0) / 1e6) * MILLISECONDS_PER_MILLION_CELLS;
    const delay = Math.max(LEAST_DELAY_MILLISECONDS, DEADLINE_MILLISECONDS - Math.max(this.writeMilliseconds, bySize));
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.queue.size === 0) void this.queue.add(() => this.update());
    }, delay);
  }

  private async update(): Promise<void> {
    const { session } = this;
    // Unlike Save, it takes an open stroke too: a crash should lose nothing that was on screen.
    const pack = hasUnsavedWork(session) ? session.document.state.draft : null;
    if (pack === this.kept) return;
    try {
      const start = performance.now();
      if (pack) await session.desktop.keepUnsaved({ name: pack.name, upload: await uploadPack(session, {}, pack) });
      else await session.desktop.dropUnsaved();
      if (pack) this.writeMilliseconds = performance.now() - start;
      this.kept = pack;
      this.failing = false;
    } catch (error) {
      if (!this.failing) session.notifyError(msg('Unsaved work is not being kept safe'), error);
      this.failing = true;
      setTimeout(() => this.updateSoon(), RETRY_MILLISECONDS);
    }
  }
}

export const autosaveOf = perSession((session) => new Autosave(session));
