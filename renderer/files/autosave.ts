import PQueue from 'p-queue';
import { changesBetween } from '../../ipc/file-changes.ts';
import { memoize } from '../../shared/memoize.ts';
import { msg } from '../../shared/messages.ts';
import { cellCount } from '../../shared/pack/level.ts';
import { levelsByUid } from '../../shared/pack/levels-by-uid.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { sumOf } from '../../shared/sum.ts';
import { aheadOfLanes } from '../session/cell-lane.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { hasHugeMaps } from './banded-level.ts';
import { hasUnsavedWork, onFileOrPackChange } from './store.ts';
import { uploadBytes } from './upload.ts';

/** An edit should be on disk after this long, which leaves some of the promised two seconds to spare. */
const DEADLINE_MILLISECONDS = 1700;
const LEAST_DELAY_MILLISECONDS = 50;
/** For a pack's first write, which may have to start a worker, and encodes every level. */
const FIRST_WRITE_MILLISECONDS = 1100;
/** For that write, and after an edit that gives a level new planes, such as a large fill. */
const ALL_ROWS_MILLISECONDS_PER_MILLION_CELLS = 100;

/** A large level is taken to need this long, however quick the last write was. */
const MILLISECONDS_PER_MILLION_CELLS = 40;
const RETRY_MILLISECONDS = 2000;

/** Keeps the window's unsaved work in a recovery file. */
class Autosave {
  private readonly queue = new PQueue({ concurrency: 1 });
  private waiting?: { timer: ReturnType<typeof setTimeout>; due: number };
  /** What the recovery file holds: null if there is none, undefined if that is not known. */
  private kept: Pack | null | undefined = null;
  /** The parts of the file that the main process is known to have. */
  private sent: readonly Uint8Array[] = [];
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
    const delay = Math.max(LEAST_DELAY_MILLISECONDS, DEADLINE_MILLISECONDS - this.expectedMilliseconds());
    const due = Date.now() + delay;
    if (this.waiting && this.waiting.due <= due) return;
    clearTimeout(this.waiting?.timer);
    const timer = setTimeout(() => {
      this.waiting = undefined;
      if (this.queue.size === 0) void this.queue.add(() => this.update());
    }, delay);
    this.waiting = { timer, due };
  }

  private expectedMilliseconds(): number {
    const { level, pack } = this.session;
    if (this.writeMilliseconds === undefined)
      return FIRST_WRITE_MILLISECONDS + millionsOfCells(pack.levels) * ALL_ROWS_MILLISECONDS_PER_MILLION_CELLS;
    if (!level) return this.writeMilliseconds;
    const hasSamePlanes = this.kept && levelsByUid(this.kept.levels).get(level.uid)?.planes === level.planes;
    const rate = hasSamePlanes ? MILLISECONDS_PER_MILLION_CELLS : ALL_ROWS_MILLISECONDS_PER_MILLION_CELLS;
    return Math.max(this.writeMilliseconds, millionsOfCells([level]) * rate);
  }

  private async update(): Promise<void> {
    const { session } = this;
    // Unlike Save, it takes an open stroke too: a crash should lose nothing that was on screen.
    const pack = hasUnsavedWork(session) ? session.document.state.draft : null;
    if (pack === this.kept) return;
    try {
      const start = performance.now();
      // Checks and analysis of a huge map would take the cores that its write needs.
      await (pack && hasHugeMaps(pack) ? aheadOfLanes(session, () => this.write(pack)) : this.write(pack));
      if (pack) this.writeMilliseconds = performance.now() - start;
      this.kept = pack;
      this.failing = false;
    } catch (error) {
      if (!this.failing) session.notifyError(msg('Unsaved work is not being kept safe'), error);
      this.failing = true;
      setTimeout(() => this.updateSoon(), RETRY_MILLISECONDS);
    }
  }

  private async write(pack: Pack | null): Promise<void> {
    const { session, sent } = this;
    this.sent = [];
    if (!pack) return session.desktop.dropUnsaved();
    const parts = await session.host.serialize(pack, {});
    const { added, kept } = changesBetween(sent, parts);
    await session.desktop.keepUnsaved({ name: pack.name, upload: await uploadBytes(session, added), kept });
    this.sent = parts;
  }
}

const millionsOfCells = memoize((levels: readonly Level[]) => sumOf(levels, cellCount) / 1e6);

export const autosaveOf = perSession((session) => new Autosave(session));
