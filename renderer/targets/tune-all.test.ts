import { expect, it, vi } from 'vitest';
import { rectangle, withRandomMines } from '../../shared/puzzles/mines/testing/levels.ts';
import { followEdits } from '../analysis/follow-edits.ts';
import { analysisOf } from '../analysis/store.ts';
import { targetsAlong } from '../analysis/target-edits.ts';
import { testSession } from '../session/testing/session.ts';
import { tuneAll } from './tune-all.tsx';

const levels = () =>
  ['a', 'b', 'c'].map((id) => ({ ...withRandomMines(rectangle(4, 4), 1), id, uid: id, target: 0.3 }));
const minesOf = (session) => session.pack.levels.map(({ settings }) => settings.mineCount);

/** Tunes one level at a time, and calls back once the first is done. Gives the results that the dialog shows. */
async function tuneUntilFirst(then) {
  const { session } = testSession(levels(), { cores: 1 });
  followEdits(session);
  const stop = session.work.subscribe(({ running: [work] }) => {
    if (!work?.share) return;
    stop();
    then(session, work);
  });
  const finished = tuneAll(session, session.pack.levels);
  await vi.waitUntil(() => session.dialogs.isOpen, { timeout: 20_000 });
  const [{ node, close }] = session.dialogs.state.open;
  close();
  await finished;
  return { session, results: node.props.results };
}

it('keeps what is done when it is cancelled', async () => {
  const { session, results } = await tuneUntilFirst((_, work) => work.cancel());
  expect(results).toHaveLength(1);
  expect(minesOf(session).map((mines) => mines > 1)).toEqual([true, false, false]);
});

it('leaves a level that was edited meanwhile, and is one undo step', async () => {
  const { session, results } = await tuneUntilFirst((own) =>
    own.editLevel('Reseed', 'a', (edit) => edit.update({ seed: 9 })),
  );
  expect(results[0].tuning.shortfall.code).toBe('edited');
  expect(minesOf(session).map((mines) => mines > 1)).toEqual([false, true, true]);
  session.undo();
  expect([minesOf(session), session.pack.levels[0].seed]).toEqual([[1, 1, 1], 9]);
});

it('gives the figure that the panels show for one level', async () => {
  const { session, notices } = testSession(levels().slice(0, 1));
  followEdits(session);
  await tuneAll(session, session.pack.levels);
  await vi.waitUntil(() => notices.length > 0, { timeout: 20_000 });
  const [level] = session.pack.levels;
  const { result, stale } = analysisOf(session).statusOf(level);
  expect([result.effort, stale]).toEqual(['full', false]);
  expect(notices[0]).toContain(`Difficulty: ${Math.round(result.report.difficulty * 100)}%.`);
});

it('gives a target to every level that a fast stroke passes, in either direction', () => {
  const rows = [1, 2, 3, 4, 5].map((position) => ({ id: `l${position}`, position, hasAnalysis: position !== 3 }));
  expect(targetsAlong(rows, { position: 4, difficulty: 1.2 }, { position: 1, difficulty: 0 })).toEqual([
    ['l1', 0],
    ['l2', 0.4],
    ['l4', 1],
  ]);
});
