import { describe, expect, it } from 'vitest';
import { createPack } from '../../shared/pack/model.ts';
import { board, maskRows, settle, testSession } from './testing/session.ts';

/** Starts work that renames the pack once `finish` is called. */
function start(session, options = {}) {
  let finish;
  const slow = new Promise((resolve) => (finish = resolve));
  const result = session.work.run({ label: 'Rename', failure: 'It failed', ...options }, async (task) => {
    task.report({ share: 0.5 });
    await slow;
    return task.withPack(() => session.transact('Rename', (edit) => edit.update({ name: `${edit.pack.name}!` })));
  });
  return { result, finish: (outcome) => (finish(outcome), settle()) };
}

const open = () => testSession([board('a', ['..'])]);

describe('background work', () => {
  it('shows its progress until it ends, and applies to the pack as it is by then', async () => {
    const { session } = open();
    const { result, finish } = start(session);
    expect(session.work.state.running).toMatchObject([{ label: 'Rename', share: 0.5, visible: true }]);
    session.transact('Edit', (edit) => edit.update({ name: 'Later' }));
    await finish();
    expect([await result, session.pack.name, session.work.state.running]).toEqual([true, 'Later!', []]);
  });

  it('waits for a stroke, and for the next one if that has already begun', async () => {
    const { session } = open();
    const { finish } = start(session);
    const first = session.document.begin('Paint');
    await finish();
    first.commit();
    const second = session.document.begin('Paint');
    second.apply((edit) => edit.level('a', (level) => level.set('mask', 0, 0, 1)));
    await settle();
    expect(session.pack.name).toBe('Test');
    expect(maskRows(session.document.committed().levels[0])).toEqual(['..']);
    second.commit();
    await settle();
    expect([session.pack.name, maskRows(session.level)]).toEqual(['Test!', ['#.']]);
  });

  it('ends at once on Cancel, and changes nothing later', async () => {
    const { session, errors } = open();
    const { result, finish } = start(session);
    session.work.state.running[0].cancel();
    expect(await result).toBeUndefined();
    await finish();
    expect([session.pack.name, errors]).toEqual(['Test', []]);
  });

  it.each([
    [false, ['“Rename” was cancelled, because the window has changed packs.']],
    [true, []],
  ])('never lands in another pack (quiet: %s)', async (quiet, expected) => {
    const { session, notices } = open();
    const { finish } = start(session, { quiet });
    session.document.open(createPack('Other'));
    await finish();
    expect([session.pack.name, notices]).toEqual(['Other', expected]);
  });

  it('closes its dialog with its pack', async () => {
    const { session } = open();
    const result = session.work.run({ label: 'Ask', failure: 'It failed' }, (task) => task.askInDialog(() => null));
    expect([session.dialogs.isOpen, session.work.state.running[0].visible]).toEqual([true, false]);
    session.document.open(null);
    expect([await result, session.dialogs.isOpen]).toEqual([undefined, false]);
  });

  it('says why it failed', async () => {
    const { session, errors } = open();
    await start(session).finish(Promise.reject(new Error('the disk is full')));
    expect(errors).toEqual(['It failed: the disk is full']);
  });

  it('goes on if the pack was to be replaced, but stays', async () => {
    const { session, errors } = open();
    const { finish } = start(session);
    const failedOpening = session.document.lock(async () => {
      await finish();
      expect(session.transact('Edit', (edit) => edit.update({ name: 'Lost' }))).toBe(false);
      expect(errors).toEqual(['“Edit” was not applied: The pack is being closed.']);
      throw new Error('unreadable');
    });
    await expect(failedOpening).rejects.toThrow('unreadable');
    await settle();
    expect(session.pack.name).toBe('Test!');
  });
});
