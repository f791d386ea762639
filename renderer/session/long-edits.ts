import { shallowEqual } from 'fast-equals';
import PQueue from 'p-queue';
import { withDelta } from '../../shared/delta.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import { editApart, type EditedApart, type LevelInPack } from '../../shared/pack/edit-apart.ts';
import { measurePack } from '../../shared/pack/file-size.ts';
import { checkChanges } from '../../shared/pack/integrity.ts';
import type { LevelEdit } from '../../shared/pack/level-edit.ts';
import { isAmong } from '../../shared/pack/level-list.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { PackEdit } from '../../shared/pack/pack-edit.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { Random } from '../../shared/random.ts';
import { runSteps, type Steps } from '../../shared/steps.ts';
import { sumOf } from '../../shared/sum.ts';
import { inSlices, isSliceOver, nextSlice } from '../state/slices.ts';
import type { EditorWorkers } from '../workers/editor-workers.ts';
import { applyLevelEdit, type EditInput, type EditResult, type LevelEdits } from '../workers/level-edits.ts';
import type { OpenDocument } from './document.ts';
import { effortOn, INSTANT_EFFORT, LEVEL_EFFORT } from './effort.ts';
import type { BackgroundWork, Task } from './work.ts';

/** What long edits need of a session. */
interface Host {
  readonly document: OpenDocument;
  readonly work: BackgroundWork;
  readonly workers: EditorWorkers;
  prepareToShow(pack: Pack): Steps;
  transact(label: Localizable, change: (edit: PackEdit) => void): boolean;
}

export interface LevelsEdit<Name extends keyof LevelEdits> {
  label: Localizable;
  levels: readonly Level[];
  /** Asked for each level as its turn comes, and again if the designer changes that level meanwhile. */
  input: (level: Level) => EditInput<Name>;
  /** By default that of all the level's cells and objects. */
  effort?: (level: Level) => number;
  /** Called as soon as the edit is in the pack, with the result for each level that is still there. */
  then?: (results: EditResult<Name>[], levels: readonly Level[]) => void;
}

export interface PackChange<Result> {
  label: Localizable;
  effort: number;
  /** It adds, removes or replaces levels, and writes no cells in place. It starts again if the designer edits meanwhile. */
  steps: (edit: PackEdit) => Steps<Result>;
  /** It only copies what the pack has, so there is nothing to check. */
  onlyCopies?: boolean;
  then?: (result: Result) => void;
}

/** Called between two slices of work. Throws if the work was cancelled, or if the pack has changed. */
type Resume = (share?: number) => Promise<void>;
type Attempt<Result> = (before: Pack, resume: Resume, task: Task) => Promise<{ pack: Pack; result: Result }>;

class Outdated extends Error {}

/** The fraction of the progress bar for the edit itself. Checking and measuring take the rest. */
const EDITING_SHARE = 0.7;

/**
 * Edits that may be too much work for one frame. A small one is an ordinary transaction, made at once. A large one is
 * made on a copy, in slices or in a worker, and put in as one undo step. The designer can go on editing: what they
 * change meanwhile is worked out again, so their edit comes first and this one after it.
 */
export class LongEdits {
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly waiting = new Set<AbortController>();
  private readonly random = Random.seeded(crypto.getRandomValues(new Uint32Array(1))[0]);

  constructor(private readonly host: Host) {}

  get isBusy(): boolean {
    return this.waiting.size > 0;
  }

  /** Resolves when every edit that was asked for is in the pack, or has been cancelled. */
  whenDone(): Promise<void> {
    return this.queue.onIdle();
  }

  /** Cancels the latest edit that is not in the pack yet. Returns whether there was one. */
  cancelLatest(): boolean {
    const latest = [...this.waiting].at(-1);
    latest?.abort();
    return latest !== undefined;
  }

  /** One of the `levelEdits`, on each of some levels. */
  run<Name extends keyof LevelEdits>(
    name: Name,
    { label, levels, input, effort = effortOn, then }: LevelsEdit<Name>,
  ): void {
    const apply = (edit: PackEdit, level: Level): EditResult<Name> =>
      applyLevelEdit(name, edit, level.id, input(level)) as EditResult<Name>;
    if (sumOf(levels, (level) => effort(level)) <= INSTANT_EFFORT) {
      let results: EditResult<Name>[] = [];
      if (this.host.transact(label, (edit) => (results = levels.map((level) => apply(edit, level)))))
        then?.(results, levels);
      return;
    }
    const editOne = async (before: LevelInPack, signal: AbortSignal): Promise<EditedApart<EditResult<Name>>> => {
      const { level } = before;
      if (effort(level) <= INSTANT_EFFORT) return this.editHere(before, (edit) => apply(edit, level));
      const { name: packName, images, tilesets, definitions } = before;
      const sent = { name: packName, images, tilesets, definitions, level };
      const call = { before: sent, name, input: input(level), seed: this.random.below(2 ** 31) };
      const { delta, result } = await this.host.workers.run('editLevel', call, { signal });
      return { after: { ...before, ...withDelta(sent, delta) }, result: result as EditResult<Name> };
    };
    this.enqueue(label, levelByLevel(levels, editOne), ({ results, edited }) => then?.(results, edited));
  }

  /** A change that is quick on one level, on any number of them. False if it is refused at once. */
  each<Settings>(label: Localizable, ids: readonly string[], change: (edit: LevelEdit<Settings>) => void): boolean {
    if (ids.length * LEVEL_EFFORT <= INSTANT_EFFORT) {
      return this.host.transact(label, (edit) => {
        for (const id of ids) edit.level(id, change);
      });
    }
    const levels = this.host.document.state.pack.levels.filter(isAmong(ids));
    this.enqueue(
      label,
      levelByLevel(levels, (before) => this.editHere(before, (edit, id) => edit.level(id, change))),
    );
    return true;
  }

  /** A change to the list of levels, or to the objects of one. */
  change<Result>(change: PackChange<Result>): void {
    if (change.effort <= INSTANT_EFFORT) this.changeNow(change);
    else this.enqueue(change.label, this.stepByStep(change), change.then);
  }

  /** Like `change`, as part of work that has its own progress and Cancel. Undefined if a small change is refused. */
  changeIn<Result>(task: Task, change: PackChange<Result>): Promise<Result | undefined> {
    if (change.effort <= INSTANT_EFFORT) return task.withPack(() => this.changeNow(change));
    return this.commit(task, change.label, this.stepByStep(change), change.then);
  }

  private changeNow<Result>({ label, steps, then }: PackChange<Result>): Result | undefined {
    let result!: Result;
    if (!this.host.transact(label, (edit) => (result = runSteps(steps(edit))))) return undefined;
    then?.(result);
    return result;
  }

  private stepByStep<Result>({ steps, onlyCopies }: PackChange<Result>): Attempt<Result> {
    return async (before, resume) => {
      const edit = new PackEdit(before, kinds, this.random);
      const result = await inSlices(steps(edit), (share) => resume(onlyCopies ? share : undefined));
      if (!onlyCopies) await inSlices(checkChanges(edit.pack, kinds, before), resume);
      return { pack: edit.pack, result };
    };
  }

  private editHere<Result>(before: LevelInPack, change: (edit: PackEdit, id: string) => Result): EditedApart<Result> {
    return editApart(before, change, { kinds, random: this.random });
  }

  private enqueue<Result>(label: Localizable, attempt: Attempt<Result>, then?: (result: Result) => void): void {
    const controller = new AbortController();
    const done = (result: Result): void => {
      this.waiting.delete(controller);
      then?.(result);
    };
    const options = { label, failure: msg('“{label}” was not applied', { label }), signal: controller.signal };
    this.waiting.add(controller);
    void this.host.work.run(options, (task) => {
      task.signal.addEventListener('abort', () => this.waiting.delete(controller));
      return this.queue
        .add(() => this.commit(task, label, attempt, done))
        .finally(() => this.waiting.delete(controller));
    });
  }

  private async commit<Result>(
    task: Task,
    label: Localizable,
    attempt: Attempt<Result>,
    then?: (result: Result) => void,
  ): Promise<Result> {
    const { document } = this.host;
    for (;;) {
      const before = await task.withPack(() => document.state.pack);
      const ifCurrent = <Value>(action: () => Value): Promise<Awaited<Value>> =>
        task.withPack(() => {
          if (document.state.pack !== before) throw new Outdated();
          return action();
        });
      let hasShare = false;
      const resume: Resume = (share) =>
        ifCurrent(() => {
          hasShare ||= Boolean(share);
          if (share) task.report({ share: share * EDITING_SHARE });
        });
      try {
        const { pack, result } = await attempt(before, resume, task);
        await inSlices(measurePack(pack, kinds, before), (share = 0) =>
          resume(hasShare ? 1 + (share * (1 - EDITING_SHARE)) / EDITING_SHARE : undefined),
        );
        await inSlices(this.host.prepareToShow(pack), resume);
        await nextSlice();
        await ifCurrent(() => {
          document.replace(label, pack);
          then?.(result);
        });
        return result;
      } catch (error) {
        if (!(error instanceof Outdated)) throw error;
      }
    }
  }
}

/** Levels are matched by uid. A retry reuses the earlier results of levels that have not changed since. */
function levelByLevel<Result>(
  wanted: readonly Level[],
  editOne: (before: LevelInPack, signal: AbortSignal) => EditedApart<Result> | Promise<EditedApart<Result>>,
): Attempt<{ results: Result[]; edited: Level[] }> {
  const uids = new Set(wanted.map(({ uid }) => uid));
  const known = new Map<Level, EditedApart<Result> & { before: LevelInPack }>();
  return async ({ levels: present, ...shared }, resume, { signal }) => {
    let fields = shared;
    const levels = [...present];
    const [results, edited]: [Result[], Level[]] = [[], []];
    for (const [index, level] of present.entries()) {
      if (!uids.has(level.uid)) continue;
      const before = { ...fields, level };
      let outcome = known.get(level);
      if (!outcome || !shallowEqual(outcome.before, before)) {
        outcome = { before, ...(await editOne(before, signal)) };
        known.set(level, outcome);
      }
      ({ level: levels[index], ...fields } = outcome.after);
      results.push(outcome.result);
      edited.push(level);
      const pauses = isSliceOver();
      if (pauses) await nextSlice();
      await resume(pauses && uids.size > 1 ? results.length / uids.size : undefined);
    }
    return { pack: { ...fields, levels }, result: { results, edited } };
  };
}
