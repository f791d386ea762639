import { deepEqual } from 'fast-equals';
import pMap from 'p-map';
import { msg } from '../../shared/messages.ts';
import { levelsByUid } from '../../shared/pack/levels-by-uid.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import { versionOf } from '../../shared/planning/attempts/versions.ts';
import { contextIn } from '../../shared/puzzles/linked-levels.ts';
import type { Steps } from '../../shared/steps.ts';
import { sumOf } from '../../shared/sum.ts';
import { analyseInFull } from '../analysis/pack-run.ts';
import { cellLane } from '../session/cell-lane.ts';
import { effortOn } from '../session/effort.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import type { Task } from '../session/work.ts';
import { allowedIn, knobChoicesOf } from './knob-choices.ts';
import { KnobsDialog } from './KnobsDialog.tsx';
import { notifyOfTuning } from './tuned-notice.ts';
import { rememberTuning } from './TunedNote.tsx';
import { TuningResults, type TunedLevel } from './TuningResults.tsx';

interface Done extends TunedLevel {
  /** The level's fingerprint when its tuning began. */
  version: string;
}

const label = msg('Tune');
const failure = msg('Tuning stopped');

const laneOf = perSession((session) => cellLane(session, { size: session.host.cores, graceMs: 0 }));

/**
 * Brings levels to their targets as one undo step, and shows what came of it. Cancel keeps the levels that are done.
 * A `wanted` difficulty becomes the target of them all, and they are tuned even if they are near it.
 */
export async function tuneAll(session: EditorSession, levels: readonly Level[], wanted?: number): Promise<void> {
  const { serial } = session.document.state;
  const done = new Map<string, Done>();
  const failed = new AbortController();
  await session.work.run({ label, failure }, (task) =>
    tuneEach(session, { ...task, signal: AbortSignal.any([task.signal, failed.signal]) }, levels, wanted, done),
  );
  failed.abort();
  if (done.size === 0 || session.document.state.serial !== serial) return;

  await session.work.run({ label, failure, quiet: true }, async (task) => {
    const inOrder = levels.flatMap(({ uid }) => done.get(uid) ?? []);
    const edited = inOrder.filter(({ level, target, tuning }) => tuning.tuned ?? target !== level.target);
    const effort = sumOf(edited, ({ level }) => effortOn(level));
    const results = await session.edits.changeIn(task, { label, effort, steps: (edit) => apply(edit, inOrder) });
    if (!results) return;
    const changed = new Set(results.filter(({ tuning }) => tuning.tuned).map(({ level }) => level.uid));
    const allowMore = (): void => offerRetry(session, results, wanted);
    if (levels.length === 1) {
      rememberTuning(session, results[0].tuning);
      return void notifyOfTuning(session, results[0], allowMore);
    }
    if (changed.size > 0) void analyseInFull(session, changed);
    await task.askInDialog((_, close) => (
      <TuningResults results={results} total={levels.length} onAllowMore={allowMore} onClose={close} />
    ));
  });
}

/** Lets the designer allow more changes, and tunes the levels that missed again. */
function offerRetry(session: EditorSession, results: readonly TunedLevel[], wanted?: number): void {
  const missed = results.filter(({ tuning }) => tuning.shortfall?.canAllowMore);
  const levels = missed.flatMap(({ level }) => levelsByUid(session.pack.levels).get(level.uid) ?? []);
  if (levels.length === 0) return;
  const advice = missed.length === 1 ? missed[0].tuning.shortfall?.message : undefined;
  const run = (): void => void tuneAll(session, levels, wanted);
  session.dialogs.show((close) => <KnobsDialog levels={levels} retry={{ advice, run }} onClose={close} />);
}

async function tuneEach(
  session: EditorSession,
  task: Task,
  levels: readonly Level[],
  wanted: number | undefined,
  done: Map<string, Done>,
): Promise<void> {
  const { choices } = knobChoicesOf(session).state;
  const total = levels.length;
  const tuneNow = async (uid: string): Promise<void> => {
    // It may have been edited or deleted while it waited.
    const level = levelsByUid(session.pack.levels).get(uid);
    const target = wanted ?? level?.target;
    if (!level || target === undefined) return;
    const [context, version] = [contextIn(session.pack, level), versionOf(level, session.pack)];
    const allowed = allowedIn(level, context, choices);
    const request = { level, context, target, allowed, keepsGoodLevel: wanted === undefined };
    const tuning = await laneOf(session).run('tune', request, { signal: task.signal });
    done.set(uid, { level, target, version, tuning });
    const detail = msg('{done, number} of {total, plural, one {# level} other {# levels}}', { done: done.size, total });
    task.report({ share: done.size / total, detail });
  };
  await pMap(levels, ({ uid }) => task.withPack(() => tuneNow(uid)), { concurrency: session.host.cores });
}

/** A level that has been edited meanwhile keeps that edit. */
function* apply(edit: PackEdit, done: readonly Done[]): Steps<TunedLevel[]> {
  const { pack } = edit;
  const isUnchanged = ({ level, version }: Done): boolean => {
    const now = levelsByUid(pack.levels).get(level.uid);
    return now !== undefined && now.target === level.target && versionOf(now, pack) === version;
  };
  const current = new Map<string, Done>();
  for (const each of done) {
    if (isUnchanged(each)) current.set(each.level.uid, each);
    yield;
  }
  const levels = pack.levels.map((level) => {
    const { tuning, target = level.target } = current.get(level.uid) ?? {};
    if (!tuning?.tuned) return target === level.target ? level : { ...level, target };
    const { settings, planes } = tuning.tuned;
    return { ...level, target, settings, planes: deepEqual(planes, level.planes) ? level.planes : planes };
  });
  edit.update({ levels });

  const shortfall = { code: 'edited', message: msg('It was edited meanwhile, so it was left as it is.') } as const;
  return done.map((each) =>
    current.has(each.level.uid)
      ? each
      : { ...each, tuning: { ...each.tuning, tuned: null, changes: [], after: null, shortfall } },
  );
}
