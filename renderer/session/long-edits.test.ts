import { expect, it, vi } from 'vitest';
import { FLIP_X } from '../../shared/grid/orientation.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { writePack } from '../../shared/puzzles/pack-file.ts';
import { kindNamed } from '../../shared/puzzles/registry.ts';
import { duplicateSelected, selectAllLevels } from '../levels/actions.ts';
import { copy, paste } from '../tools/clipboard.ts';
import { driverOf } from '../tools/driver.ts';
import { selectAll, shift } from '../tools/selection.ts';
import { toolsOf } from '../tools/store.ts';
import { board, settle, testSession } from './testing/session.ts';

const SIDE = 400;
const map = (id = 'map', side = SIDE) => createLevel(kindNamed('terrain'), { id, width: side, height: side });
const boards = (count) => Array.from({ length: count }, (_, index) => board(`level-${index}`, ['#.']));
const road = (session, x, y, id = 'map') => session.editLevel('Road', id, (edit) => edit.set('roads', x, y, 1));
const roads = ({ planes, width }) =>
  [...planes.roads.cells].flatMap((cell, at) => (cell ? [[at % width, Math.floor(at / width)]] : []));
const flip = (session) => session.edits.run('turn', { label: 'Flip', levels: [session.level], input: () => FLIP_X });
const text = (session) => Buffer.from(writePack(session.pack)).toString();
const pointer = (x, y) => ({ x, y, secondary: false, shift: false, alt: false });

it('edits a small level at once', () => {
  const { session } = testSession([map('map', 20)]);
  road(session, 0, 0);
  flip(session);
  expect([roads(session.level), session.work.state.running]).toEqual([[[19, 0]], []]);
});

it('edits a large level later, as one step that undo takes back exactly', async () => {
  const { session } = testSession([map()]);
  road(session, 0, 0);
  const [before, { settings }] = [text(session), session.level];
  flip(session);
  expect([text(session) === before, session.work.state.running.map(({ label }) => label)]).toEqual([true, ['Flip']]);
  await session.edits.whenDone();
  expect(roads(session.level)).toEqual([[SIDE - 1, 0]]);
  expect(session.level.settings).toBe(settings);
  session.undo();
  expect(text(session) === before).toBe(true);
  session.redo();
  expect(roads(session.level)).toEqual([[SIDE - 1, 0]]);
});

it('keeps what is painted meanwhile, and works again only on a level that changed', async () => {
  const { session } = testSession([map(), map('other', 5)]);
  const run = vi.spyOn(session.workers, 'run');
  const whileInWorker = async (edit) => {
    run.mockClear();
    flip(session);
    while (run.mock.calls.length === 0) await Promise.resolve();
    edit();
    await session.edits.whenDone();
    return run.mock.calls.length;
  };
  expect(await whileInWorker(() => road(session, 1, 1))).toBe(2);
  expect(await whileInWorker(() => road(session, 2, 2, 'other'))).toBe(1);
  expect(session.pack.levels.map(roads)).toEqual([[[1, 1]], [[2, 2]]]);
});

it('waits for an open stroke', async () => {
  const { session } = testSession([map()]);
  flip(session);
  const stroke = session.document.begin('Road');
  stroke.apply((edit) => edit.level('map', (level) => level.set('roads', 3, 0, 1)));
  await settle();
  stroke.commit();
  await session.edits.whenDone();
  expect(roads(session.level)).toEqual([[SIDE - 4, 0]]);
});

it.each([
  ['Cancel', (session) => session.work.state.running[0].cancel()],
  ['Undo', (session) => session.undo()],
])('%s gives it up, and leaves earlier edits alone', async (_, stop) => {
  const { session, errors } = testSession([map()]);
  road(session, 0, 0);
  flip(session);
  stop(session);
  await session.edits.whenDone();
  expect([roads(session.level), session.edits.isBusy, errors]).toEqual([[[0, 0]], false, []]);
});

it('reports a refusal, and changes nothing', async () => {
  const { session, errors } = testSession(boards(80));
  const { pack } = session;
  session.editLevels(
    'Notes',
    pack.levels.map(({ id }) => id),
    (edit) => {
      edit.set('mask', 1, 0, 1);
      edit.update({ notes: edit.level.id === 'level-70' ? 'x'.repeat(100_001) : 'fine' });
    },
  );
  await session.edits.whenDone();
  await settle();
  expect(errors).toEqual([expect.stringContaining('level "level-70": a note or text of 100,001 characters')]);
  expect([session.pack === pack, pack.levels.some(({ planes }) => planes.mask.cells[1])]).toEqual([true, false]);
});

it('changes and duplicates many levels as single steps', async () => {
  const { session } = testSession(boards(300));
  const before = text(session);
  selectAllLevels(session);
  session.editLevels('Fill', session.selectedIds, (edit) => edit.set('mask', 1, 0, 1));
  duplicateSelected(session);
  await session.edits.whenDone();
  expect(session.pack.levels.map(({ id, planes }) => [id, planes.mask.cells[1]])).toEqual(
    Array.from({ length: 600 }, (_, index) => [`level-${index}`, 1]),
  );
  expect(session.selectedIds[0]).toBe('level-300');
  session.undo();
  session.undo();
  expect(text(session)).toBe(before);
});

it('moves a large selection twice in a row, and gives back what left the level', async () => {
  const { session } = testSession([map()]);
  road(session, 0, 5);
  toolsOf(session).set({ layer: 'roads' });
  selectAll(session, session.level);
  for (const x of [-1, 3]) shift(session, session.level, { x, y: 0 });
  await session.edits.whenDone();
  expect([roads(session.level), toolsOf(session).state.selection.x]).toEqual([[[2, 5]], 2]);
});

it('fills, selects and draws large areas as it does small ones', async () => {
  const { session } = testSession([map()]);
  const [tools, driver] = [toolsOf(session), driverOf(session)];
  const drag = async (tool, from, to) => {
    tools.set({ tool, layer: 'roads' });
    driver.press(from);
    driver.move(to);
    driver.release();
    await vi.waitFor(() => expect(session.work.state.running).toEqual([]), { timeout: 20_000 });
    return session.level.planes.roads.cells.reduce((sum, cell) => sum + cell, 0);
  };
  expect(await drag('rectangle', pointer(0, 0), pointer(SIDE - 1, 349))).toBe(SIDE * 350);
  await drag('wand', pointer(0, 0), pointer(0, 0));
  expect(tools.state).toMatchObject({ outline: null, selection: { width: SIDE, height: 350 } });
  tools.set({ selection: null });
  expect(await drag('fill', { ...pointer(0, 0), secondary: true }, pointer(0, 0))).toBe(0);
});

it('pastes a huge copy as it was when it was copied', async () => {
  const { session } = testSession([map('map', 1500), map('other', 1500)]);
  const held = new Map();
  const data = { setData: (type, value) => held.set(type, value), getData: (type) => held.get(type) ?? '' };
  road(session, 7, 1499);
  toolsOf(session).set({ layer: 'roads' });
  copy(session, session.level, data);
  road(session, 8, 1499);
  session.selectLevel('other');
  paste(session, session.level, data);
  await vi.waitFor(() => expect(session.document.state.undoLabel).toEqual({ id: 'Paste' }), { timeout: 20_000 });
  const { cells } = session.level.planes.roads;
  expect([cells.indexOf(1), cells.lastIndexOf(1)]).toEqual([1499 * 1500 + 7, 1499 * 1500 + 7]);

  const other = testSession([map('map', 5)]);
  paste(other.session, other.session.level, data);
  expect(other.errors).toEqual([expect.stringContaining('only in the window where they were copied')]);
});
