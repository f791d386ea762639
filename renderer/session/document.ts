import { InputError } from '../../shared/errors.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import { PackDocument, type Gesture } from '../../shared/pack/document.ts';
import type { Step } from '../../shared/pack/history.ts';
import { createPack, type Pack } from '../../shared/pack/model.ts';
import type { DirtyCells, PackEdit } from '../../shared/pack/pack-edit.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { Emitter } from '../state/emitter.ts';
import { Store } from '../state/store.ts';

export interface DocumentState {
  /** False on the start screen, where `pack` is empty. */
  isOpen: boolean;
  /** Counts the packs opened in this window. */
  serial: number;
  /** As of the last finished edit. While `inGesture`, its cells are changing: do not copy or measure them. */
  pack: Pack;
  /** With the open gesture's changes, for the canvas. */
  draft: Pack;
  inGesture: boolean;
  /** 0 when opened. Each edit makes a new one, and undo returns to an earlier one. */
  revision: number;
  undoLabel?: Localizable;
  redoLabel?: Localizable;
  /** The history has been over its budget, and has lost its oldest steps. */
  historyTrimmed?: boolean;
}

const noPack = createPack('');

/** Whichever pack the window has open, with its history. */
export class OpenDocument extends Store<DocumentState> {
  readonly cellsChanged = new Emitter<DirtyCells>();
  /** Undo or redo has happened. */
  readonly historyMoved = new Emitter();
  private readonly released = new Emitter();
  private amendable?: { owner: object; step: Step | undefined };
  private holds = 0;
  private locked = false;
  private document = this.createDocument(noPack);

  constructor() {
    super({ isOpen: false, serial: 0, pack: noPack, draft: noPack, inGesture: false, revision: 0 });
  }

  /** A gesture is open, or something holds the pack. */
  get isBusy(): boolean {
    return this.state.inGesture || this.holds > 0 || this.locked;
  }

  /** Replaces the open pack and its history. Null returns to the start screen. */
  open(pack: Pack | null): void {
    this.locked = false;
    this.document = this.createDocument(pack ?? noPack);
    this.publish({ isOpen: pack !== null, serial: this.state.serial + 1 });
  }

  begin(label: Localizable): Gesture {
    this.requireUnlocked();
    const gesture = this.document.begin(label);
    this.publish();
    return gesture;
  }

  transact(label: Localizable, change: (edit: PackEdit) => void): void {
    this.requireUnlocked();
    this.document.transact(label, change);
  }

  /** For a pack whose parts have been checked: one that was read from a file, or that a long edit made. */
  replace(label: Localizable, pack: Pack): void {
    this.requireUnlocked();
    this.document.replace(label, pack);
  }

  undo(): Step | undefined {
    return this.locked ? undefined : this.announce(this.document.undo());
  }

  redo(): Step | undefined {
    return this.locked ? undefined : this.announce(this.document.redo());
  }

  /** Runs `edit` in place of the step that the last call made for this `owner`, if that is still the latest step. */
  readonly amend = (owner: object, edit: () => void): void => {
    const { document, amendable } = this;
    if (amendable?.owner === owner && amendable.step === document.undoStep && !document.inGesture) document.undo();
    const before = document.undoStep;
    edit();
    this.amendable = document.undoStep === before ? undefined : { owner, step: document.undoStep };
  };

  replaceName(placeholder: string, name: string): void {
    this.document.replaceName(placeholder, name);
  }

  /** The pack without the open gesture's changes. Its cells are valid until the caller returns or awaits. */
  committed(): Pack {
    const { pack, draft } = this.state;
    if (pack === draft) return pack;
    const untouched = new Set(draft.levels);
    const copies = this.document.snapshot((level) => !untouched.has(level)).pack.levels.values();
    return {
      ...pack,
      levels: pack.levels.map((level) => (untouched.has(level) ? level : (copies.next().value ?? level))),
    };
  }

  /** Runs `action` as soon as the pack is not busy, which may be at once. */
  async whenFree<Result>(action: () => Result): Promise<Awaited<Result>> {
    // In a loop, because the next stroke may begin before this function runs again.
    while (this.isBusy) await this.released.next();
    return await action();
  }

  /** Keeps background work off the pack until `work` ends, as a gesture does. */
  async hold<Result>(work: () => Promise<Result>): Promise<Result> {
    this.holds++;
    try {
      return await work();
    } finally {
      this.holds--;
      this.released.emit();
    }
  }

  /** Also refuses edits, which would be lost, until `work` ends or has opened another pack. */
  async lock<Result>(work: () => Promise<Result>): Promise<Result> {
    this.locked = true;
    try {
      return await work();
    } finally {
      this.locked = false;
      this.released.emit();
    }
  }

  private requireUnlocked(): void {
    if (this.locked) throw new InputError(msg('The pack is being closed.'));
  }

  private announce(step: Step | undefined): Step | undefined {
    if (step) this.historyMoved.emit();
    return step;
  }

  private createDocument(pack: Pack): PackDocument {
    const onChange = (dirty: DirtyCells): void => {
      if (document !== this.document) return;
      this.cellsChanged.emit(dirty);
      this.publish();
    };
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const document = new PackDocument(pack, { kinds, seed, onChange });
    return document;
  }

  private publish(opened?: Pick<DocumentState, 'isOpen' | 'serial'>): void {
    const { pack: draft, inGesture, revision, undoStep, redoStep, forgottenSteps } = this.document;
    const pack = inGesture ? this.state.pack : draft;
    this.set({
      ...opened,
      pack,
      draft,
      inGesture,
      revision,
      undoLabel: undoStep?.label,
      redoLabel: redoStep?.label,
      historyTrimmed: forgottenSteps > 0,
    });
    if (!inGesture) this.released.emit();
  }
}
