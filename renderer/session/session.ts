import type { Desktop } from '../../ipc/contract.ts';
import { memoize } from '../../shared/memoize.ts';
import { msg, translate, type Localizable } from '../../shared/messages.ts';
import { contextOf, type PackContext } from '../../shared/pack/context.ts';
import type { LevelEdit } from '../../shared/pack/level-edit.ts';
import { isAmong } from '../../shared/pack/level-list.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import type { PackLocation } from '../../shared/pack/write.ts';
import { contextFor } from '../../shared/puzzles/analysis-inputs.ts';
import type { Cell } from '../../shared/puzzles/contract.ts';
import type { Steps } from '../../shared/steps.ts';
import { ImageFiles } from '../art/image-files.ts';
import { ArtStore } from '../art/store.ts';
import type { FocusedField } from '../commands/keys.ts';
import { Emitter } from '../state/emitter.ts';
import { Store, type TextStorage } from '../state/store.ts';
import { DialogStack } from '../ui/dialog-stack.ts';
import type { NoticeOptions, Notifier } from '../ui/notify.ts';
import type { EditorWorkers } from '../workers/editor-workers.ts';
import { CommandTable, type SessionCommand } from './command-table.ts';
import { OpenDocument } from './document.ts';
import type { KindUi } from './kind-ui.ts';
import { LongEdits } from './long-edits.ts';
import { followPackArt } from './pack-art.ts';
import { defaultPreferences, type DockTab, type Preferences } from './preferences.ts';
import { findLevel, Shown, type View } from './shown.ts';
import { BackgroundWork } from './work.ts';

/** All that a session needs from outside. Tests pass their own. */
export interface SessionHost {
  desktop: Desktop;
  notifier: Notifier;
  storage: TextStorage;
  focusedField: FocusedField;
  /** The bytes of the pack's file, in parts. No edit after the call changes them. */
  serialize(pack: Pack, location: PackLocation): Promise<Uint8Array[]>;
  workers: EditorWorkers;
  /** How many workers may run at once on work that can use them all. */
  cores: number;
  commands: readonly EditorCommand[];
  /** By the kind's name. */
  kindUis: Readonly<Partial<Record<string, KindUi>>>;
}

export type EditorCommand = SessionCommand<EditorSession>;

export interface Question<Answer extends string> {
  message: Localizable;
  detail: Localizable;
  /** Captions by id. Enter gives the first answer and Escape the last. */
  answers: Record<Answer, Localizable>;
}

/** One window of the editor: its pack, what it shows, and its ways to reach the designer and the disk. */
export class EditorSession {
  /** Something that a command reads may have changed. The steps of a stroke do not count. */
  readonly changed = new Emitter();
  /** A drag that is under way should end now. */
  readonly interrupted = new Emitter();
  readonly document = new OpenDocument();
  readonly shown = this.watch(new Shown(this.document));
  readonly art = new ArtStore();
  readonly dialogs = new DialogStack();
  readonly desktop: Desktop;
  readonly workers: EditorWorkers;
  readonly preferences: Store<Preferences>;
  readonly images: ImageFiles;
  readonly work: BackgroundWork;
  readonly edits = new LongEdits(this);
  readonly commands: CommandTable<EditorSession>;
  private refusal: Localizable | undefined;

  constructor(readonly host: SessionHost) {
    this.desktop = host.desktop;
    this.workers = host.workers;
    this.preferences = this.watch(new Store(defaultPreferences, { storage: host.storage, name: 'preferences' }));
    this.images = new ImageFiles((path) => host.desktop.readImage(path));
    this.work = new BackgroundWork(this.document, this.dialogs, host.notifier);
    this.work.subscribe(({ running }, before) => running.length !== before.running.length && this.changed.emit());
    this.commands = new CommandTable<EditorSession>(this, host.commands);
    this.document.subscribe(({ inGesture }) => inGesture || this.changed.emit());
    this.document.subscribe(({ pack }, previous) => pack !== previous.pack && this.dismissRefusal());
    this.shown.subscribe(({ levelId }, previous) => levelId !== previous.levelId && this.dismissRefusal());
    this.document.subscribe(({ historyTrimmed }, previous) => {
      if (historyTrimmed && !previous.historyTrimmed)
        this.notify(msg('The undo history is full, so its oldest steps are being dropped.'));
    });
    followPackArt(this);
  }

  get isOpen(): boolean {
    return this.document.state.isOpen;
  }

  /** As of the last finished edit. */
  get pack(): Pack {
    return this.document.state.pack;
  }

  /** What rules, checks and analysis know of the pack. */
  get context(): PackContext {
    return contextOf(this.pack);
  }

  /** The level on the canvas, with the open gesture's changes. */
  get level(): Level | undefined {
    return findLevel(this.document.state.draft, this.shown.state.levelId);
  }

  get selectedIds(): readonly string[] {
    return this.shown.state.selectedIds;
  }

  /** In pack order. */
  get selectedLevels(): Level[] {
    return this.pack.levels.filter(isAmong(this.selectedIds));
  }

  /** The selected levels of the same kind as the one on the canvas. Changes to size and rules go to these. */
  get alikeLevels(): Level[] {
    const kind = this.level?.kind;
    return this.selectedLevels.filter((level) => level.kind === kind);
  }

  get isPlaying(): boolean {
    return this.shown.state.playing !== null;
  }

  /** A game or another view is shown instead of the canvas. */
  get isCanvasCovered(): boolean {
    return this.isPlaying || this.shown.state.view !== 'edit';
  }

  isShowing(view: View): boolean {
    return !this.isPlaying && this.shown.state.view === view;
  }

  showView(view: View): void {
    this.finishInput();
    this.shown.set({ view, playing: null });
  }

  /** For work that ends later: whether the canvas still has this level, in any version. */
  hasOnCanvas({ uid }: Level): boolean {
    return this.level?.uid === uid;
  }

  /** Works out ahead, step by step, what the canvas will need when this pack takes the place of the open one. */
  *prepareToShow(pack: Pack): Steps {
    const level = findLevel(pack, this.shown.state.levelId) ?? pack.levels.at(0);
    if (!level) return;
    const context = contextOf(pack);
    // The analysis panel asks what the level refers to.
    contextFor(level, context);
    yield;
    yield* this.host.kindUis[level.kind]?.prepare?.(level, context) ?? [];
  }

  selectLevel(levelId: string | null, selectedIds?: readonly string[]): void {
    this.shown.select(levelId, selectedIds);
  }

  /** Points out cells of the current level, and brings them into view. */
  showCells(cells: readonly Cell[]): void {
    this.shown.set({ highlight: [...cells], playing: null, view: 'edit' });
  }

  showDock(dockTab: DockTab): void {
    this.preferences.set({ dockTab, dockOpen: true });
    if (this.shown.state.view !== 'edit') this.shown.set({ view: 'edit' });
  }

  /** One undo step. If it fails, the designer is told why, nothing has changed, and the result is false. */
  transact(label: Localizable, change: (edit: PackEdit) => void): boolean {
    try {
      this.document.transact(label, change);
      return true;
    } catch (error) {
      this.refuse(msg('“{label}” was not applied', { label }), error);
      return false;
    }
  }

  editLevel<Settings = unknown>(label: Localizable, id: string, change: (edit: LevelEdit<Settings>) => void): boolean {
    return this.editLevels(label, [id], change);
  }

  /**
   * The same change on several levels, as one undo step. With many levels it is asynchronous, and false only means an
   * immediate refusal.
   */
  editLevels<Settings = unknown>(
    label: Localizable,
    ids: readonly string[],
    change: (edit: LevelEdit<Settings>) => void,
  ): boolean {
    return this.edits.each(label, ids, change);
  }

  /** Finishes what is half typed or half painted, so that Save and Play see it. */
  finishInput(): void {
    this.host.focusedField.commit();
    this.interrupted.emit();
  }

  undo(): void {
    if (!this.document.state.inGesture && this.edits.cancelLatest()) return;
    const step = this.document.undo();
    if (step) this.shown.showChange(step.after, step.before);
  }

  redo(): void {
    const step = this.document.redo();
    if (step) this.shown.showChange(step.before, step.after);
  }

  notify(message: Localizable, options?: NoticeOptions): void {
    this.host.notifier.notify(message, options);
  }

  notifyError(failure: Localizable, error: unknown): void {
    this.host.notifier.notifyError(failure, error);
  }

  /**
   * An error about what the designer has just tried. It disappears as soon as they edit, or switch to something else.
   */
  refuse(failure: Localizable, error: unknown): void {
    if (this.refusal && translate(this.refusal) !== translate(failure)) this.dismissRefusal();
    this.refusal = failure;
    this.notifyError(failure, error);
  }

  /** Shows the system's message box, and gives the id of the answer. */
  async ask<Answer extends string>({ message, detail, answers }: Question<Answer>): Promise<Answer> {
    const ids = Object.keys(answers) as Answer[];
    const captions = ids.map((id) => translate(answers[id]));
    return ids[await this.desktop.ask({ message: translate(message), detail: translate(detail), answers: captions })];
  }

  /** A store for a feature's state. Menus and buttons look at their commands again whenever it changes. */
  createStore<State extends object>(initial: State): Store<State> {
    return this.watch(new Store(initial));
  }

  /** Calls back after another pack, or none, has taken the place of the open one. */
  onPackReplaced(listener: () => void): void {
    this.document.subscribe(({ serial }, previous) => serial !== previous.serial && listener());
  }

  /** Makes menus and buttons look at their commands again whenever this store changes. */
  watch<Watched extends Pick<Store<object>, 'subscribe'>>(store: Watched): Watched {
    store.subscribe(() => this.changed.emit());
    return store;
  }

  private dismissRefusal(): void {
    if (this.refusal) this.host.notifier.dismissError(this.refusal);
    this.refusal = undefined;
  }
}

/** Keeps a feature's state for each session, made on first use: `const toolsOf = perSession(createTools)`. */
export function perSession<State>(create: (session: EditorSession) => State): (session: EditorSession) => State {
  return memoize(create);
}
