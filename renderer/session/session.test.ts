import { expect, it } from 'vitest';
import { msg } from '../../shared/messages.ts';
import { removeLevels } from '../../shared/pack/level-list.ts';
import { board, testSession } from './testing/session.ts';

const open = (host) =>
  testSession(
    ['a', 'b', 'c'].map((id) => board(id, ['#'])),
    host,
  );
const setNotes = (session, notes) => () => session.editLevel('Notes', 'a', (edit) => edit.update({ notes }));

it('keeps a level selected when its id changes, also through undo', () => {
  const { session } = open();
  session.selectLevel('b', ['b', 'c']);
  session.editLevel('Id', 'b', (edit) => edit.update({ id: 'z' }));
  expect([session.level.id, session.selectedIds]).toEqual(['z', ['z', 'c']]);
  session.undo();
  expect([session.level.id, session.selectedIds]).toEqual(['b', ['b', 'c']]);
});

it('shows a neighbour of a deleted level, and the level that undo changes', () => {
  const { session } = open();
  session.selectLevel('c');
  session.transact('Delete', (edit) => removeLevels(edit, ['c']));
  expect(session.level.id).toBe('b');
  session.undo();
  expect(session.level.id).toBe('c');
});

it('makes one undo step of text that is passed on while it is typed', () => {
  const { session } = open();
  const typing = {};
  for (const text of ['H', 'Hel', 'Hello']) session.document.amend(typing, setNotes(session, text));
  expect(session.level.notes).toBe('Hello');
  session.undo();
  expect([session.level.notes, session.document.state.undoLabel]).toEqual(['', undefined]);
});

it('does not take back an edit that came between two spells of typing', () => {
  const { session } = open();
  const typing = {};
  session.document.amend(typing, setNotes(session, 'H'));
  session.transact('Rename', (edit) => edit.update({ name: 'Between' }));
  session.document.amend(typing, setNotes(session, 'Hello'));
  expect([session.pack.name, session.level.notes]).toEqual(['Between', 'Hello']);
});

it('answers a question with an id, whatever its caption is', async () => {
  const { session, desktop } = open();
  desktop.answers.push('Behalten');
  const answers = { reload: msg('Reload'), keep: 'Behalten' };
  expect(await session.ask({ message: 'Reload?', detail: '', answers })).toBe('keep');
});

it('says which command failed, and why', async () => {
  const run = () => Promise.reject(new Error('no disk'));
  const { session, errors } = open({ commands: [{ id: 'save', label: msg('Save As…'), run }] });
  await session.commands.run('save');
  expect(errors).toEqual(['“Save As” failed: no disk']);
});

it('leaves a command to a text field that does it itself', async () => {
  const done = [];
  const { session, desktop } = open({
    commands: [{ id: 'undo', label: 'Undo', inText: 'undo', run: () => done.push('pack') }],
    focusedField: { takes: () => true },
  });
  desktop.editNatively = async (action) => done.push(action);
  await session.commands.run('undo');
  expect(done).toEqual(['undo']);
});
