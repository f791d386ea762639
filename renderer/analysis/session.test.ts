import { expect, it, vi } from 'vitest';
import { emptyContext } from '../../shared/pack/context.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { createPack } from '../../shared/pack/model.ts';
import { addVariants, promoteVariant } from '../../shared/pack/variant-edits.ts';
import { analyzeLevel } from '../../shared/puzzles/analyze.ts';
import { painted } from '../../shared/puzzles/mines/testing/levels.ts';
import { kindNamed } from '../../shared/puzzles/registry.ts';
import { testSession } from '../session/testing/session.ts';
import { editorTasks } from '../workers/editor-tasks.ts';
import { standInWorkers } from '../workers/testing/workers.ts';
import { analyseLevels } from './analyse-levels.ts';
import { followEdits } from './follow-edits.ts';
import { analysePack, cancelPack } from './pack-run.ts';
import { runsOf } from './runs.ts';
import { analysisOf, currentReport } from './store.ts';

const named = (id, level = painted('S.*')) => ({ ...level, id, uid: id });

function setUp(levels) {
  const analyze = vi.fn(editorTasks.analyze);
  const { session, errors } = testSession(null, { workers: standInWorkers({ ...editorTasks, analyze }), cores: 1 });
  followEdits(session);
  session.document.open(createPack('Pack', levels));
  // With no level shown, no quick pass joins in.
  session.selectLevel(null);
  return {
    session,
    errors,
    analyze,
    analysed: () => analyze.mock.calls.filter(([step]) => step.type === 'begin').map(([step]) => step.level.id),
    verdicts: () => session.pack.levels.map((level) => currentReport(session, level)?.verdict),
  };
}

it('analyses a pack by uid, as its levels are by then, and leaves out an unknown kind', async () => {
  const unknown = { ...named('c'), kind: 'sokoban', planes: {}, unread: {} };
  const { session, analysed, verdicts, errors } = setUp([named('a'), named('b'), unknown]);
  const run = analysePack(session);
  session.editLevel('Edit', 'b', (edit) => {
    edit.set('mines', 0, 0, 1);
    edit.update({ id: 'renamed' });
  });
  await run;
  expect(analysed()).toEqual(['a', 'renamed']);
  expect(verdicts()).toEqual(['winnable', 'invalid', undefined]);
  expect({ errors, packRun: analysisOf(session).state.packRun }).toEqual({ errors: [], packRun: null });
});

it('keeps what a cancelled run found, and carries on from there', async () => {
  const { session, analyze, analysed, verdicts } = setUp([
    named('a'),
    named('b', painted('S..*')),
    named('c', painted('S...*')),
  ]);
  analyze.mockImplementationOnce(editorTasks.analyze).mockImplementationOnce(() => cancelPack(session));
  await analysePack(session);
  expect(verdicts()).toEqual(['winnable', undefined, undefined]);
  await analysePack(session);
  expect(analysed()).toEqual(['a', 'b', 'b', 'c']);
});

it('gives the next pack nothing of a run that the last one started', async () => {
  const { session, verdicts } = setUp([named('a'), named('b')]);
  const run = analysePack(session);
  session.document.open(createPack('Next', [named('a', painted('**'))]));
  await run;
  expect(verdicts()).toEqual([undefined]);
  expect(analysisOf(session).statusOf(session.pack.levels[0])).toEqual({ stale: false });
});

it('analyses given levels as they were, in the pack or not, and reuses and keeps reports', async () => {
  const { session, analysed, verdicts } = setUp([
    named('a'),
    named('b', painted('S..*')),
    named('c', painted('S...*')),
  ]);
  await runsOf(session).analyse(session.pack.levels[0], 'full', { urgent: true });
  const levels = [...session.pack.levels, named('outside', painted('S..*', '....'))];
  const expected = levels.map((level) => analyzeLevel(level, {}, emptyContext));

  const reports = analyseLevels(session, levels);
  session.editLevel('Edit', 'c', (edit) => edit.set('mines', 0, 0, 1));
  expect(await reports).toEqual(expected);
  expect(analysed()).toEqual(['a', 'b', 'c', 'outside']);
  expect(verdicts()).toEqual(['winnable', 'winnable', undefined]);
});

it('brings back the results of a reopened pack by their content, and analyses only what is new', async () => {
  const { session, analysed, verdicts } = setUp([named('a'), named('b', painted('S..*'))]);
  await analysePack(session);
  session.document.open(createPack('Again', [named('renamed'), named('b', painted('S...*'))]));
  session.selectLevel(null);
  await expect.poll(verdicts).toEqual(['winnable', undefined]);
  await analysePack(session);
  expect(analysed()).toEqual(['a', 'b', 'b']);
});

it('keeps the results of a level and its variant with their content when the variant is promoted', async () => {
  const { session, verdicts } = setUp([named('a')]);
  session.transact('Vary', (edit) => edit.level(addVariants(edit, ['a'])[0], (level) => level.set('mines', 0, 0, 1)));
  await analysePack(session);
  session.transact('Promote', (edit) => promoteVariant(edit, 'a-b'));
  expect(verdicts()).toEqual(['invalid', 'winnable']);
  session.undo();
  expect(verdicts()).toEqual(['winnable', 'invalid']);
});

it('keeps a full report when a star score changes, and not when the moves do', () => {
  const { session } = setUp([named('a', createLevel(kindNamed('match3')))]);
  const status = () => analysisOf(session).statusOf(session.pack.levels[0]);
  const change = (settings) =>
    session.editLevel('Edit', 'a', (edit) => edit.update({ settings: { ...edit.level.settings, ...settings } }));
  analysisOf(session).ledger.entryOf(session.pack.levels[0]).status = {
    result: { report: {}, effort: 'full' },
    stale: false,
  };
  change({ stars: [100, 200, 300] });
  expect(status()).toMatchObject({ result: { effort: 'full' }, stale: false });
  change({ moveLimit: 7 });
  expect(status().stale).toBe(true);
});
