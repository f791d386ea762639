import { expect, it, vi } from 'vitest';
import { createLevel } from '../../shared/pack/level.ts';
import { kindNamed } from '../../shared/puzzles/registry.ts';
import { sketchLevel } from '../../shared/puzzles/match3/sketch.ts';
import { listItems } from '../levels/list-items.ts';
import { testSession } from '../session/testing/session.ts';
import { copyCells, pasteCells, type CopyTarget } from './clipboard.tsx';
import { beginDraft, fillDown } from './editing.ts';
import { pressKey } from './keys.ts';
import { selectCell, selectRange } from './selection.ts';
import { tableOf } from './store.ts';
import { tableRows } from './view.ts';

const level = (id, kind = 'match3', fields = {}) => createLevel(kindNamed(kind), { id, uid: id, ...fields });

function table() {
  const { session, errors, notices } = testSession([level('a'), level('b'), level('c'), level('d', 'link')]);
  const at = (name) => tableRows(session).columns.findIndex((column) => column.name === name);
  return {
    ...{ session, errors, notices },
    go: (row, name) => selectCell(session, { row, column: at(name) }),
    press: (...keys) => keys.map((key) => pressKey(session, key, 10)).at(-1),
    moves: () => session.pack.levels.map(({ settings }) => settings.moveLimit),
  };
}

it('fills down as one undo step, and skips a level without the rule', () => {
  const { session, go, press, moves, notices } = table();
  go(0, 'moves');
  beginDraft(session, '25');
  press('Enter', 'Up', 'Ctrl+Shift+Down');
  fillDown(session);
  expect([moves(), notices]).toEqual([[25, 25, 25, undefined], [expect.stringMatching(/^1 cell was skipped/)]]);
  session.undo();
  expect(moves()).toEqual([25, 20, 20, undefined]);
});

it('says how many levels an edit broke, and lets the filter find them', async () => {
  const goals = [{ type: 'score', amount: 100 }];
  const jellies = { a: [], b: ['1'], c: [] };
  const levels = Object.entries(jellies).map(([id, jelly]) =>
    sketchLevel({ pieces: Array(5).fill('.....'), jelly }, { goals }, { id, uid: id }),
  );
  const { session, notices } = testSession(levels);
  const column = tableRows(session).columns.findIndex(({ name }) => name === 'goals');
  selectCell(session, { row: 0, column });
  pasteCells(session, 'jelly 1\njelly 1\njelly 1');
  await vi.waitFor(() => expect(notices).toEqual(['This edit made 2 levels invalid. Undo takes it back.']));
  tableOf(session).set({ trouble: 'broken' });
  expect(tableRows(session).rows.map(({ id }) => id)).toEqual(['a', 'c']);
});

it('stays open when Escape is pressed on a cell', () => {
  const { session, go, press } = table();
  session.showView('table');
  go(0, 'moves');
  press('Escape');
  expect(session.isShowing('table')).toBe(true);
});

it('keeps a refused text in its cell until Escape', () => {
  const { session, go, press, errors } = table();
  go(1, 'moves');
  beginDraft(session, '0');
  press('Enter');
  expect(errors).toEqual([expect.stringContaining('level "b", Moves: "0" is not a whole number from 1 to 999')]);
  expect([tableOf(session).state.draft.text, session.level.id]).toEqual(['0', 'b']);
  press('Escape');
  expect(tableOf(session).state.draft).toBeNull();
});

it('goes on to the row that was next, although the edit sorts this one away', () => {
  const { session, go, press } = table();
  tableOf(session).set({ sort: { column: 'moves', descending: false } });
  go(0, 'moves');
  beginDraft(session, '99');
  press('Enter');
  expect([
    tableRows(session)
      .rows.map(({ id }) => id)
      .join(''),
    session.level.id,
  ]).toEqual(['bcad', 'b']);
});

it('pastes a block, repeats one cell over a selection, and takes all or nothing', () => {
  const { session, go, press, moves, errors } = table();
  go(0, 'moves');
  pasteCells(session, '11\t4\r\n12\t6\r\n');
  const now = vi.fn<CopyTarget['now']>();
  void copyCells(session, { now, later: vi.fn() });
  expect(now).toHaveBeenCalledWith('11\t4\n12\t6');
  go(1, 'moves');
  press('Shift+Down');
  pasteCells(session, '7');
  pasteCells(session, '8\nx');
  expect([moves(), errors.length]).toEqual([[11, 7, 7, undefined], 1]);
  pasteCells(session, '1\n2\n3\n4');
  expect([moves(), errors]).toEqual([[11, 7, 7, undefined], [expect.stringMatching(/^Nothing was pasted/)]]);
});

it('cuts many cells in the background, and clears them only once they are copied', async () => {
  const levels = Array.from({ length: 2500 }, (_, n) => level(`a${n}`, 'link', { name: `Cave ${n}` }));
  const { session, errors } = testSession(levels);
  selectRange(session, { row: 0, column: 1 }, { row: Infinity, column: 1 });
  const cut = (later) =>
    copyCells(session, { now: vi.fn(), later }, { cuts: true }).then(() => session.edits.whenDone());
  await cut(() => Promise.reject(new Error('No clipboard')));
  expect([session.pack.levels, errors]).toEqual([levels, [expect.stringMatching(/^The cells were not copied/)]]);
  let copied;
  await cut(async (text) => void (copied = await text));
  expect(copied).toBe(levels.map(({ name }) => name).join('\n'));
  expect(new Set(session.pack.levels.map(({ name }) => name))).toEqual(new Set(['']));
});

it('edits only the rows that a filter shows, and offers only their rules', () => {
  const { session, go, press } = table();
  tableOf(session).set({ only: { kind: 'Link' } });
  expect(tableRows(session).columns.map(({ name }) => name)).not.toContain('moves');
  go(0, 'gravity');
  press('Ctrl+Space', 'Enter', 'Down', 'Ctrl+Enter');
  expect(session.pack.levels.map(({ settings }) => settings.gravity)).toEqual([
    undefined,
    undefined,
    undefined,
    'down',
  ]);
});

it('heads each run of a group in the level list, with variants in that of their level', () => {
  const plans = [{}, { group: 'A' }, { variantOf: '1' }, { group: 'B' }, {}];
  const levels = plans.map((plan, index) => level(`${index}`, 'match3', plan));
  const items = listItems(levels, levels).map((item) => item.level?.id ?? `[${item.group ?? ''}]`);
  expect(items.join(' ')).toBe('0 [A] 1 2 [B] 3 [] 4');
});
