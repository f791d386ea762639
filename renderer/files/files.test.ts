import { expect, it, vi } from 'vitest';
import { createPack } from '../../shared/pack/model.ts';
import { readPack, writePack } from '../../shared/puzzles/pack-file.ts';
import { board, maskRows, settle, testSession } from '../session/testing/session.ts';
import { newPack, openPath } from './opening.ts';
import { savePack } from './saving.ts';
import { startFiles, windowTitle } from './window.ts';

const PATH = '/packs/a.tilepack';
const fileWith = (...levels) => writePack(createPack('Test', levels));

async function open(bytes = fileWith(board('a', ['...']))) {
  const opened = testSession();
  const { session, desktop } = opened;
  desktop.disk.set(PATH, bytes);
  desktop.startWindow = async () => PATH;
  await startFiles(session, openPath);
  const beginStroke = (x) => {
    const gesture = session.document.begin('Paint');
    gesture.apply((edit) => edit.level('a', (level) => level.set('mask', x, 0, 1)));
    return gesture;
  };
  return { ...opened, beginStroke, rowOf: (file) => maskRows(readPack(file).levels[0])[0] };
}

it('saves no part of an open stroke, and says that the stroke is unsaved', async () => {
  const { session, desktop, beginStroke, rowOf } = await open();
  beginStroke(0).commit();
  const stroke = beginStroke(1);
  await savePack(session);
  expect([rowOf(desktop.disk.get(PATH)), windowTitle(session)]).toEqual(['#..', '• a.tilepack — Tilewright']);
  stroke.cancel();
  expect(windowTitle(session)).toBe('a.tilepack — Tilewright');
});

it('keeps what is on screen for recovery, and drops a stroke that is cancelled', async () => {
  const { desktop, beginStroke, rowOf } = await open();
  const expectKept = (row) => vi.waitFor(() => expect(rowOf(desktop.recoveryFile)).toBe(row), { timeout: 20_000 });
  beginStroke(0).commit();
  const stroke = beginStroke(1);
  await expectKept('##.');
  stroke.cancel();
  await expectKept('#..');
});

it('lets a stroke end before it asks whether to reload a changed file', async () => {
  const { session, desktop, beginStroke } = await open();
  const stroke = beginStroke(0);
  desktop.disk.set(PATH, fileWith(board('a', ['..#'])));
  desktop.send('packChanged', 'changed');
  await settle();
  expect(desktop.questions).toEqual([]);
  desktop.answers.push('Reload');
  stroke.commit();
  await settle();
  expect([maskRows(session.level), windowTitle(session)]).toEqual([['..#'], 'a.tilepack — Tilewright']);
  session.undo();
  expect(maskRows(session.level)).toEqual(['#..']);
});

it.each([
  ['Save', true, '#..'],
  ["Don't Save", true, '...'],
  ['Cancel', false, '...'],
])('answers %s to unsaved work', async (answer, goesAhead, saved) => {
  const { session, desktop, beginStroke, rowOf } = await open();
  beginStroke(0).commit();
  desktop.answers.push(answer);
  expect(await newPack(session)).toBe(goesAhead);
  expect([rowOf(desktop.disk.get(PATH)), session.pack.levels.length]).toEqual([saved, goesAhead ? 0 : 1]);
});

it('takes no edit while the next pack is read, and takes them as soon as it shows', async () => {
  const { session, desktop } = await open();
  const rename = () => session.transact('Rename', (edit) => edit.update({ name: 'Edited' }));
  const applied = [];
  desktop.releasePack = async () => applied.push(rename());
  desktop.dropUnsaved = async () => applied.push(rename());
  await newPack(session);
  expect(applied).toEqual([false, true]);
});

it('shows what had to change for a pack to open, which leaves it unsaved', async () => {
  const text = new TextDecoder()
    .decode(fileWith(board('a', ['#']), board('b', ['#'])))
    .replace('"id": "b"', '"id": "a"');
  const { session } = await open(Buffer.from(text));
  expect(session.dialogs.state.open[0].node.props.notes).toHaveLength(1);
  expect([session.pack.levels.length, windowTitle(session)]).toEqual([2, '• a.tilepack — Tilewright']);
});
