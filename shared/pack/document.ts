import { limits } from '../limits.ts';
import { memoize } from '../memoize.ts';
import type { Localizable } from '../messages.ts';
import { Random } from '../random.ts';
import { estimateFileBytes } from './file-size.ts';
import { History, type Step } from './history.ts';
import { requireOpenable, requireValidWhole } from './integrity.ts';
import type { LevelKind } from './kind.ts';
import type { Level, Pack } from './model.ts';
import { hasSameFields, markDirty, PackEdit, type DirtyCells, type LevelDiff } from './pack-edit.ts';

export interface DocumentOptions {
  kinds: readonly LevelKind[];
  /**
   * Seeds the uids of what is made in this document. A host gives a random one, so that two designers get different
   * uids.
   */
  seed: number;
  onChange?: (dirty: DirtyCells) => void;
  /** For the undo history; `limits.historyBytes` by default. */
  historyBytes?: number;
}

/** An open transaction, such as a brush stroke. It is committed as one undo step, or cancelled. */
export interface Gesture {
  /** If `change` throws, the gesture is cancelled. */
  apply<Result>(change: (edit: PackEdit) => Result): Result;
  /** Throws, and cancels, if the result would be a pack that cannot be opened. */
  commit(): void;
  cancel(): void;
}

/** A pack that no later edit changes. */
export interface Snapshot {
  pack: Pack;
  revision: number;
}

/** An open pack with its history. */
export class PackDocument {
  private readonly history: History;
  private readonly random: Random;
  private open: { edit: PackEdit; gesture: Gesture } | null = null;

  constructor(
    private committed: Pack,
    private readonly options: DocumentOptions,
  ) {
    this.history = new History(options.historyBytes ?? limits.historyBytes);
    this.random = Random.seeded(options.seed);
    // Counted now, so that the first stroke does not have to.
    estimateFileBytes(committed, options.kinds);
  }

  /** A live view, with the open gesture's changes. Its cells follow later edits: to keep them, take a `snapshot`. */
  get pack(): Pack {
    return this.open?.edit.pack ?? this.committed;
  }

  /** Identifies the committed content. Undo returns to an earlier revision, but a new edit always gets a new one. */
  get revision(): number {
    return this.history.revision;
  }

  get inGesture(): boolean {
    return this.open !== null;
  }

  get undoStep(): Step | undefined {
    return this.history.undoStep;
  }

  get redoStep(): Step | undefined {
    return this.history.redoStep;
  }

  /** How many of the oldest steps can no longer be undone, because the history was over its budget. */
  get forgottenSteps(): number {
    return this.history.forgottenSteps;
  }

  /** Copies the committed pack, without any open gesture's changes. `include` limits the levels, and so the cost. */
  snapshot(include: (level: Level) => boolean = () => true): Snapshot {
    const edit = this.open?.edit ?? this.newEdit();
    const levels = this.committed.levels.filter(include).map((level) => edit.copyOriginal(level));
    return { pack: { ...this.committed, levels }, revision: this.revision };
  }

  /** Commits any gesture that is still open. */
  begin(label: Localizable): Gesture {
    this.open?.gesture.commit();
    const edit = this.newEdit();
    const isOpen = (): boolean => this.open?.edit === edit;
    const guarded = <Result>(work: () => Result): Result => {
      try {
        return work();
      } catch (error) {
        gesture.cancel();
        throw error;
      }
    };
    const gesture: Gesture = {
      apply: (change) => {
        if (!isOpen()) throw new Error('The gesture has already ended');
        const result = guarded(() => change(edit));
        this.options.onChange?.(edit.takeDirty());
        return result;
      },
      commit: () => {
        if (!isOpen()) return;
        guarded(() => this.record(label, edit));
        this.close(edit);
      },
      cancel: () => {
        if (!isOpen()) return;
        edit.revert();
        this.close(edit);
      },
    };
    this.open = { edit, gesture };
    return gesture;
  }

  /** One undo step. If `change` throws, nothing has changed. */
  transact<Result>(label: Localizable, change: (edit: PackEdit) => Result): Result {
    const gesture = this.begin(label);
    const result = gesture.apply(change);
    gesture.commit();
    return result;
  }

  /**
   * Replaces the pack as one undo step. The new pack must be checked already, and made without writing to this one's
   * cells.
   */
  replace(label: Localizable, pack: Pack): void {
    this.open?.gesture.commit();
    const before = this.committed;
    if (hasSameFields(before, pack)) return;
    requireValidWhole(pack, this.options.kinds, before);
    this.history.add({ label, before, after: pack, diffs: [] });
    this.restore(pack, []);
  }

  undo(): Step | undefined {
    this.open?.gesture.cancel();
    const step = this.history.undo();
    if (step) this.restore(step.before, step.diffs.toReversed());
    return step;
  }

  redo(): Step | undefined {
    this.open?.gesture.cancel();
    const step = this.history.redo();
    if (step) this.restore(step.after, step.diffs);
    return step;
  }

  /** Replaces a placeholder name all through the history, so that naming the pack is not an undo step. */
  replaceName(placeholder: string, name: string): void {
    this.open?.gesture.commit();
    const named = memoize((pack: Pack): Pack => (pack.name === placeholder ? { ...pack, name } : pack));
    this.history.mapPacks(named);
    this.restore(named(this.committed), []);
  }

  private newEdit(): PackEdit {
    return new PackEdit(this.committed, this.options.kinds, this.random);
  }

  private record(label: Localizable, edit: PackEdit): void {
    const diffs = edit.finish();
    if (!diffs) return;
    requireOpenable(edit.pack, this.options.kinds, edit.original);
    this.history.add({ label, before: edit.original, after: edit.pack, diffs });
    this.committed = edit.pack;
  }

  private close(edit: PackEdit): void {
    this.open = null;
    this.options.onChange?.(edit.takeDirty());
  }

  private restore(pack: Pack, diffs: readonly LevelDiff[]): void {
    const dirty: DirtyCells = new Map();
    for (const { levelId, cells } of diffs) markDirty(dirty, levelId, cells.swap());
    this.committed = pack;
    this.options.onChange?.(dirty);
  }
}
