import { describe, expect, test } from 'vitest';
import { ROTATE_CLOCKWISE } from '../../../shared/grid/orientation.ts';
import { createPack } from '../../../shared/pack/model.ts';
import { definePiece } from '../../../shared/puzzles/match3/definitions/piece.ts';
import { match3 } from '../../../shared/puzzles/match3/index.ts';
import { contextWith, levelOf } from '../../../shared/puzzles/match3/testing/boards.ts';
import { block, on } from '../../../shared/puzzles/match3/testing/play.ts';
import { testSession } from '../../session/testing/session.ts';
import { copy, paste } from '../../tools/clipboard.ts';
import { copiedAsLevel } from '../../tools/copied.ts';
import { selectAll, turn, turnWholeLevel } from '../../tools/selection.ts';

const context = contextWith({ a: { ...block, hits: 4, ...on('destroyed', { type: 'blast', shape: 'row' }) } });
const key = { m: { piece: 'ready-mailbox' } };
const goals = [{ type: 'piece', piece: 'ready-ice', amount: 1 }];
const source = () => ({
  ...createPack('Source', [levelOf({ pieces: ['...'], own: ['am'], key }, { goals }, context)]),
  definitions: context.definitions,
});
const target = (...definitions) => ({ ...createPack('Target', [levelOf({ pieces: ['...'] })]), definitions });

function open(pack, { session, ...told } = testSession()) {
  session.document.open(pack);
  return { session, ...told };
}

function copiedIn({ session }) {
  const types = new Map();
  const data = { getData: (type) => types.get(type) ?? '', setData: (type, text) => types.set(type, text) };
  copy(session, session.level, data);
  return data;
}

const names = ({ definitions }) => definitions.map(({ name }) => name);
const piecesIn = (session) => match3.exportFields(session.level, session.context).pieces;
const pieces = [
  { x: 0, y: 0, type: 'a', hits: 4 },
  { x: 1, y: 0, type: 'mailbox' },
];

describe.each([
  ['the same window', (window) => window],
  ['another window', () => undefined],
])('cells that are pasted into another pack in %s', (_, windowOf) => {
  test('bring the pieces that they need, as one undo step', () => {
    const from = open(source());
    const data = copiedIn(from);
    const { session, notices } = open(target(), windowOf(from));
    paste(session, session.level, data);
    expect(piecesIn(session)).toEqual(pieces);
    expect(notices).toEqual(['Added to this pack with the cells: Mailbox, Letter, a.']);
    session.undo();
    expect(session.pack.definitions).toEqual([]);
  });

  test('keep their behaviour where the pack defines a piece differently', () => {
    const from = open(source());
    const data = copiedIn(from);
    const other = definePiece('a', 'Other', block);
    const { session } = open(target(other), windowOf(from));
    paste(session, session.level, data);
    paste(session, session.level, data);
    expect(piecesIn(session)).toEqual(pieces);
    expect(names(session.pack)).toEqual(['Other', 'Mailbox', 'Letter', 'a']);
  });

  test('make a new level with its goals', async () => {
    const from = open(source());
    const data = copiedIn(from);
    const content = await copiedAsLevel(open(target(), windowOf(from)).session, data);
    expect([names(content), content.levels[0].settings.goals]).toEqual([['Ice', 'Mailbox', 'Letter', 'a'], goals]);
  });
});

test('in their own pack, cells mean a piece as it is now', () => {
  const window = open(source());
  const { session, notices } = window;
  const data = copiedIn(window);
  const definitions = context.definitions.with(-1, definePiece('a', 'a', { ...block, hits: 9 }));
  session.transact('Change', (edit) => edit.update({ definitions }));
  paste(session, session.level, data);
  expect([piecesIn(session)[0].hits, session.pack.definitions, notices]).toEqual([9, definitions, []]);
});

test('pictures come along in one window, and another window says why it cannot take them', () => {
  const images = [{ id: 'own/a', path: '/art/a.png' }];
  const definitions = context.definitions.with(-1, definePiece('a', 'a', { ...block, pictures: ['own/a'] }));
  const from = open({ ...source(), definitions, images });
  const data = copiedIn(from);
  const [other, same] = [open(target()), open(target(), from)];
  for (const { session } of [other, same]) paste(session, session.level, data);
  expect(same.session.pack.images).toEqual(images);
  expect(other.errors).toEqual([expect.stringContaining('pictures from a pack in another window')]);
  expect([other.session.pack.images, piecesIn(other.session)]).toEqual([[], []]);
});

test('turning a level or a selection says which blasts stay', () => {
  const { session, notices } = open(source());
  turnWholeLevel(session, session.level, 'Rotate', ROTATE_CLOCKWISE);
  selectAll(session, session.level);
  turn(session, session.level, 'Rotate', ROTATE_CLOCKWISE);
  // The level is not square, so the turned selection sticks out of it.
  expect(notices[1]).toMatch(/^Part of the selection is outside the level/);
  expect(notices.toSpliced(1, 1)).toEqual(Array(2).fill(expect.stringMatching(/^The blasts of “a” did not turn/)));
});
