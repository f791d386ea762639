import { memoize } from '../memoize.ts';
import { sumOf } from '../sum.ts';
import { requireOpenable } from './integrity.ts';
import type { Pack } from './model.ts';
import { markDirty, PackEdit, type DirtyCells, type LevelDiff } from './pack-edit.ts';

/** Packs share all that a step left alone, so a step holds little more than the cells that it overwrote. */
export interface Step {
  label: string;
  revision: number;
  before: Pack;
  after: Pack;
  diffs: LevelDiff[];
}

/** An open transaction, such as a brush stroke. It ends as one undo step, or without a trace. */
export interface Gesture {
  /** If `change` throws, the gesture is cancelled. */
  apply<Result>(change: (edit: PackEdit) => Result): Result;
  /** Throws, and cancels, if the result would be a pack that cannot be opened. */
  commit(): void;
  cancel(): void;
}

/** An open pack with its unlimited history. */
export class PackDocument {
  private readonly done: Step[] = [];
  private undone: Step[] = [];
  private open: { edit: PackEdit; gesture: Gesture } | null = null;
  private lastRevision = 0;

  constructor(
    private committed: Pack,
    private readonly onChange: (dirty: DirtyCells) => void = () => undefined,
  ) {}

  /** Includes the open gesture's changes. */
  get pack(): Pack {
    return this.open?.edit.pack ?? this.committed;
  }

  /** Names the committed content: undo returns to an earlier revision, and a new edit never does. */
  get revision(): number {
    return this.undoStep?.revision ?? 0;
  }

  get inGesture(): boolean {
    return this.open !== null;
  }

  get undoStep(): Step | undefined {
    return this.done.at(-1);
  }

  get redoStep(): Step | undefined {
    return this.undone.at(-1);
  }

  /** Commits any gesture that is still open. */
  begin(label: string): Gesture {
    this.open?.gesture.commit();
    const edit = new PackEdit(this.committed);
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
        if (!isOpen()) throw new Error(`"${label}" has already ended`);
        const result = guarded(() => change(edit));
        this.onChange(edit.takeDirty());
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
  transact<Result>(label: string, change: (edit: PackEdit) => Result): Result {
    const gesture = this.begin(label);
    const result = gesture.apply(change);
    gesture.commit();
    return result;
  }

  undo(): Step | undefined {
    this.open?.gesture.cancel();
    const step = this.done.pop();
    if (!step) return undefined;
    this.undone.push(step);
    this.restore(step.before, step.diffs.toReversed());
    return step;
  }

  redo(): Step | undefined {
    this.open?.gesture.cancel();
    const step = this.undone.pop();
    if (!step) return undefined;
    this.done.push(step);
    this.restore(step.after, step.diffs);
    return step;
  }

  /** Replaces a placeholder name all through the history, so that naming the pack is no step for Undo to land on. */
  replaceName(placeholder: string, name: string): void {
    this.open?.gesture.commit();
    const named = memoize((pack: Pack): Pack => (pack.name === placeholder ? { ...pack, name } : pack));
    for (const step of [...this.done, ...this.undone]) {
      step.before = named(step.before);
      step.after = named(step.after);
    }
    this.restore(named(this.committed), []);
  }

  private record(label: string, edit: PackEdit): void {
    const diffs = edit.finish();
    if (!diffs) return;
    requireOpenable(
      edit.pack,
      edit.original,
      sumOf(diffs, ({ cells }) => cells.size),
    );
    this.done.push({ label, revision: ++this.lastRevision, before: edit.original, after: edit.pack, diffs });
    this.undone = [];
    this.committed = edit.pack;
  }

  private close(edit: PackEdit): void {
    this.open = null;
    this.onChange(edit.takeDirty());
  }

  private restore(pack: Pack, diffs: readonly LevelDiff[]): void {
    const dirty: DirtyCells = new Map();
    for (const { levelId, cells } of diffs) markDirty(dirty, levelId, cells.swap());
    this.committed = pack;
    this.onChange(dirty);
  }
}
