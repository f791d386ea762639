import PQueue from 'p-queue';
import { msg } from '../../shared/messages.ts';
import { cellCount } from '../../shared/pack/level.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { sumOf } from '../../shared/sum.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { hasUnsavedWork, onFileOrPackChange } from './store.ts';
import { uploadPack } from './upload.ts';

/** An edit should be on disk after this long, which leaves some of the promised two seconds to spare. */
const DEADLINE_MILLISECONDS = 1700;
const LEAST_DELAY_MILLISECONDS = 50;
/** For a pack's first write, which may have to start a worker, and encodes every level. */
const FIRST_WRITE_MILLISECONDS = 1100;
const FIRST_WRITE_MILLISECONDS_PER_MILLION_CELLS = 100;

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
  /** How long the last write of this pack took. */
  private writeMilliseconds: number | undefined;

  constructor(private readonly session: EditorSession) {}

  start(): void {
    this.session.onPackReplaced(() => (this.writeMilliseconds = undefined));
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
    this.timer ??= setTimeout(
      () => {
        this.timer = undefined;
        if (this.queue.size === 0) void this.queue.add(() => this.update());
      },
      Math.max(LEAST_DELAY_MILLISECONDS, DEADLINE_MILLISECONDS - this.expectedMilliseconds()),
    );
  }

  private expectedMilliseconds(): number {
    const { level, pack } = this.session;
    if (this.writeMilliseconds === undefined) {
      const millions = sumOf(pack.levels, cellCount) / 1e6;
      return FIRST_WRITE_MILLISECONDS + millions * FIRST_WRITE_MILLISECONDS_PER_MILLION_CELLS;
    }
    return Math.max(this.writeMilliseconds, ((level ? cellCount(level) : 0) / 1e6) * MILLISECONDS_PER_MILLION_CELLS);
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
