import pMap from 'p-map';
import { msg } from '../../../shared/messages.ts';
import { levelsByUid } from '../../../shared/pack/levels-by-uid.ts';
import { hasOlderResults } from '../../../shared/planning/players/imported.ts';
import { lacksFeatures, observationsByGame, observe, withFits } from '../../../shared/planning/players/refit.ts';
import { describeUnfitted } from '../../../shared/planning/players/wording.ts';
import type { Observation } from '../../../shared/puzzles/player-fit.ts';
import { analyseLevels } from '../../analysis/analyse-levels.ts';
import { perSession, type EditorSession } from '../../session/session.ts';
import type { Task } from '../../session/work.ts';
import { isSliceOver, nextSlice } from '../../state/slices.ts';
import { Store } from '../../state/store.ts';

interface Fitting {
  share: number;
  cancel: () => void;
}

/** The fit that is under way. A dialog covers the usual card of progress, so it shows its own. */
export const fittingOf = perSession(() => new Store<{ running: Fitting | null }>({ running: null }));

const label = msg('Fit to players');

/** Analyses the levels whose results are new, and fits each game to its players. */
export async function fitPack(session: EditorSession): Promise<void> {
  const store = fittingOf(session);
  if (store.state.running) return;
  const controller = new AbortController();
  const show = (share: number): void => store.set({ running: { share, cancel: () => controller.abort() } });
  show(0);
  const work = { label, failure: msg('The fit was not changed'), signal: controller.signal };
  await session.work.run(work, async (task) => {
    const { fresh, skipped } = await observeNew(session, task, (share) => {
      if (task.signal.aborted) return;
      show(share);
      task.report({ share });
    });
    const games = await task.withPack(() => observationsByGame(session.pack, fresh));
    const fits = await session.workers.run('fitGames', games, { signal: task.signal });
    await task.withPack(() =>
      session.transact(label, (edit) => edit.update({ definitions: withFits(edit.pack, fits) })),
    );
    if (skipped.length > 0) session.notify(describeUnfitted(skipped));
  });
  store.set({ running: null });
}

async function observeNew(
  session: EditorSession,
  task: Task,
  onProgress: (share: number) => void,
): Promise<{ fresh: Observation[]; skipped: string[] }> {
  const waiting = session.pack.levels.filter((level) => lacksFeatures(level, session.context));
  const observeNow = async (uid: string): Promise<Observation | undefined> => {
    const level = levelsByUid(session.pack.levels).get(uid);
    if (!level || hasOlderResults(level, session.pack)) return undefined;
    const [report] = await analyseLevels(session, [level], { signal: task.signal });
    return observe(level, report);
  };
  let done = 0;
  const observeInTurn = async ({ uid }: { uid: string }): Promise<Observation | undefined> => {
    if (isSliceOver()) await nextSlice();
    const observation = await task.withPack(() => observeNow(uid));
    onProgress(++done / waiting.length);
    return observation;
  };
  const found = await pMap(waiting, observeInTurn, { concurrency: session.host.cores });
  return {
    fresh: found.filter((observation) => observation !== undefined),
    skipped: waiting.filter((_, index) => !found[index]).map(({ id }) => id),
  };
}
