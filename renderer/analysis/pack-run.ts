import pMap from 'p-map';
import { msg } from '../../shared/messages.ts';
import { levelsByUid } from '../../shared/pack/levels-by-uid.ts';
import type { EditorSession } from '../session/session.ts';
import type { Task } from '../session/work.ts';
import type { Effort } from './ledger.ts';
import { runsOf } from './runs.ts';
import { analysisOf } from './store.ts';

interface PackRunOptions {
  /** The uids of the levels; by default all. */
  only?: ReadonlySet<string>;
  /** By default the one that the designer has chosen. */
  effort?: Effort;
}

/** Analyses, in order, the levels that have no current result. Those found so far are kept if it is cancelled. */
export async function analysePack(session: EditorSession, options: PackRunOptions = {}): Promise<void> {
  const store = analysisOf(session);
  if (store.state.packRun) return;
  const controller = new AbortController();
  const work = { label: msg('Analyse Pack'), failure: msg('The pack could not be analysed'), quiet: true };
  await session.work.run({ ...work, signal: controller.signal }, (task) =>
    analyseWaiting(session, task, controller, options),
  );
  store.publish({ packRun: null });
}

/** For levels that were just made or tuned. It waits for any run that is under way, and fills the cache. */
export async function analyseInFull(session: EditorSession, only: ReadonlySet<string>): Promise<void> {
  const store = analysisOf(session);
  while (store.state.packRun) {
    await new Promise<void>((resolve) => {
      const stop = store.subscribe(() => {
        stop();
        resolve();
      });
    });
  }
  await analysePack(session, { only, effort: 'full' });
}

export function cancelPack(session: EditorSession): void {
  analysisOf(session).state.packRun?.controller.abort();
}

async function analyseWaiting(
  session: EditorSession,
  task: Task,
  controller: AbortController,
  options: PackRunOptions,
): Promise<void> {
  const [store, runs] = [analysisOf(session), runsOf(session)];
  const { only, effort = store.state.packEffort } = options;
  const uids = session.pack.levels
    .filter((level) => (only?.has(level.uid) ?? true) && runs.isNeeded(level, effort))
    .map(({ uid }) => uid);
  let packRun = { done: 0, total: uids.length, controller };
  store.publish({ packRun });

  const analyseNow = async (uid: string): Promise<void> => {
    // It may have been edited or deleted while it waited.
    const level = levelsByUid(session.pack.levels).get(uid);
    if (!level) return;
    const entry = store.ledger.entryOf(level);
    const cancel = (): void => runs.cancel(entry);
    task.signal.addEventListener('abort', cancel);
    await runs.analyse(level, effort, { urgent: false });
    task.signal.removeEventListener('abort', cancel);
  };
  const analyse = async (uid: string): Promise<void> => {
    await task.withPack(() => analyseNow(uid));
    task.signal.throwIfAborted();
    packRun = { ...packRun, done: packRun.done + 1 };
    store.publishSoon({ packRun });
  };
  await pMap(uids, analyse, { concurrency: session.host.cores });
}
