import type { Localizable } from '../messages.ts';
import { sumOf } from '../sum.ts';
import { levelsByUid } from './levels-by-uid.ts';
import type { Level, Pack } from './model.ts';
import type { LevelDiff } from './pack-edit.ts';

/**
 * The packs before and after share all unchanged parts, so a step holds little more than the cells that it overwrote.
 */
export interface Step {
  label: Localizable;
  before: Pack;
  after: Pack;
  diffs: LevelDiff[];
}

interface Entry {
  step: Step;
  revision: number;
  bytes: number;
}

/** Roughly the memory of one level object, and of one list entry. */
const LEVEL_BYTES = 500;
const POINTER_BYTES = 8;
const MARKER_BYTES = 100;

/** The steps that can be undone and redone. Past its budget it forgets the oldest, but never the last. */
export class History {
  private readonly done: Entry[] = [];
  private undone: Entry[] = [];
  private doneBytes = 0;
  private lastRevision = 0;
  /** The revision that undoing everything returns to. */
  private oldestRevision = 0;
  private forgotten = 0;

  constructor(private readonly budgetBytes: number) {}

  get revision(): number {
    return this.done.at(-1)?.revision ?? this.oldestRevision;
  }

  get undoStep(): Step | undefined {
    return this.done.at(-1)?.step;
  }

  get redoStep(): Step | undefined {
    return this.undone.at(-1)?.step;
  }

  get forgottenSteps(): number {
    return this.forgotten;
  }

  add(step: Step): void {
    this.undone = [];
    this.push({ step, revision: ++this.lastRevision, bytes: bytesHeldBy(step) });
    while (this.doneBytes > this.budgetBytes && this.done.length > 1) {
      const [{ bytes, revision }] = this.done.splice(0, 1);
      this.doneBytes -= bytes;
      this.oldestRevision = revision;
      this.forgotten++;
    }
  }

  undo(): Step | undefined {
    const entry = this.done.pop();
    if (!entry) return undefined;
    this.doneBytes -= entry.bytes;
    this.undone.push(entry);
    return entry.step;
  }

  redo(): Step | undefined {
    const entry = this.undone.pop();
    if (entry) this.push(entry);
    return entry?.step;
  }

  mapPacks(change: (pack: Pack) => Pack): void {
    for (const { step } of [...this.done, ...this.undone]) {
      step.before = change(step.before);
      step.after = change(step.after);
    }
  }

  private push(entry: Entry): void {
    this.done.push(entry);
    this.doneBytes += entry.bytes;
  }
}

/** The memory that only this step keeps alive: overwritten cells, and what the pack no longer has. */
function bytesHeldBy({ before, after, diffs }: Step): number {
  const levelBytes = (level: Level, index: number): number => {
    const inPlace = after.levels.at(index);
    const kept = inPlace?.uid === level.uid ? inPlace : levelsByUid(after.levels).get(level.uid);
    if (kept === level) return 0;
    const { planes, markers, notes } = level;
    let bytes = LEVEL_BYTES + notes.length + (kept?.markers === markers ? 0 : markers.length * MARKER_BYTES);
    if (kept?.planes === planes) return bytes;
    const keptPlanes = Object.values(kept?.planes ?? {});
    for (const plane of Object.values(planes)) if (!keptPlanes.includes(plane)) bytes += plane.cells.byteLength;
    return bytes;
  };
  return (
    before.levels.reduce((sum, level, index) => sum + POINTER_BYTES + levelBytes(level, index), 0) +
    sumOf(diffs, ({ cells }) => cells.bytes)
  );
}
