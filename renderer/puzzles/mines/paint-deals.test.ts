import { describe, expect, it } from 'vitest';
import { markedCells, MINES, minesFormat } from '../../../shared/puzzles/mines/level.ts';
import { board, testSession } from '../../session/testing/session.ts';
import { paintDeals } from './paint-deals.ts';

const field = (id, settings) =>
  board(id, Array(6).fill('######'), 'mines', { name: id, settings: { ...minesFormat.defaultSettings, ...settings } });
const random = (id, mineCount) => field(id, { layout: 'random', mineCount });
const minesIn = (session) => session.pack.levels.map((level) => markedCells(level, MINES).length);

describe('Make deal editable', () => {
  it('paints every random level that it is given, as one undo step', async () => {
    const { session } = testSession([random('a', 3), field('b'), random('c', 5), random('other', 7)]);
    await paintDeals(session, session.pack.levels.slice(0, 3));
    expect(minesIn(session)).toEqual([3, 0, 5, 0]);
    session.undo();
    expect(minesIn(session)).toEqual([0, 0, 0, 0]);
  });

  it('follows an edit that is made while it works', async () => {
    const { session } = testSession([random('a', 3)]);
    const done = paintDeals(session, session.pack.levels);
    session.editLevel('Change', 'a', (edit) => edit.update({ settings: { ...edit.level.settings, mineCount: 9 } }));
    await done;
    expect(minesIn(session)).toEqual([9]);
  });

  it('names the level that cannot be dealt, and changes none', async () => {
    const { session, errors } = testSession([random('a', 3), random('full', 36)]);
    await paintDeals(session, session.pack.levels);
    expect(errors).toEqual(['Could not make the deal editable: full: No such board was found. Try fewer mines.']);
    expect(minesIn(session)).toEqual([0, 0]);
  });
});
