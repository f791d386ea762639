import type { OpenedPack } from '../../ipc/packs.ts';
import { msg, translate } from '../../shared/messages.ts';
import { createPack, type Pack } from '../../shared/pack/model.ts';
import { basename } from '../../shared/paths.ts';
import type { EditorSession } from '../session/session.ts';
import type { Task } from '../session/work.ts';
import { inSlices, nextSlice } from '../state/slices.ts';
import { hasHugeMaps } from './banded-level.ts';
import { fileOperation } from './operation.ts';
import { showReadingNotes } from './ReadingNotes.tsx';
import { measureAhead } from './measuring.ts';
import { leavePack } from './saving.ts';
import { fileOf, UNTITLED } from './store.ts';

// Each of these asks about unsaved work first, and answers whether it went ahead. A failure leaves the open pack as it is.

export function newPack(session: EditorSession): Promise<boolean> {
  return fileOperation(session, msg('A new pack could not be started'), () =>
    replacePack(session, () => untitled(session, createPack(translate(UNTITLED)))),
  );
}

export function openSample(session: EditorSession): Promise<boolean> {
  return fileOperation(session, msg('The sample pack could not be opened'), () =>
    replacePack(session, async () => untitled(session, await session.desktop.readSample())),
  );
}

export function openPath(session: EditorSession, path: string): Promise<boolean> {
  return fileOperation(session, msg('“{name}” could not be opened', { name: basename(path) }), async () => {
    if (await session.desktop.focusPack(path)) return false;
    let isOpened = true;
    const open = async (): Promise<OpenedPack | null> => {
      const opened = await openWithProgress(session, path);
      isOpened = opened !== null;
      return opened;
    };
    return (await replacePack(session, open)) && isOpened;
  });
}

export function recoverWork(session: EditorSession, id: string): Promise<boolean> {
  return fileOperation(session, msg('The work could not be recovered'), () =>
    replacePack(session, () => session.desktop.recover(id), { unsaved: true }),
  );
}

/** Returns to the start screen. */
export function closePack(session: EditorSession): Promise<boolean> {
  return fileOperation(session, msg('The pack could not be closed'), () =>
    replacePack(session, () => session.desktop.releasePack().then(() => null)),
  );
}

/** The open pack has been saved or discarded by now, so Cancel leads to the start screen, and the result is null. */
async function openWithProgress(session: EditorSession, path: string): Promise<OpenedPack | null> {
  const { desktop, document } = session;
  const reading = desktop.openPack(path);
  const label = msg('Open “{name}”', { name: basename(path) });
  // The caller reports any failure.
  const hasEnded = await session.work.run({ label, failure: label }, async (task) => {
    await reading.then(
      ({ pack }) => prepare(session, pack, task),
      () => undefined,
    );
    return true;
  });
  if (hasEnded) return reading;
  document.open(null);
  await reading.catch(() => undefined);
  await desktop.releasePack();
  return null;
}

/** Does the slow work that a pack's first edit and its recovery write would otherwise wait for. */
async function prepare({ host }: EditorSession, pack: Pack, task?: Task): Promise<void> {
  // The first real write reports any failure.
  const encoding = hasHugeMaps(pack) && host.serialize(pack, {}).catch(() => undefined);
  await measureAhead(pack, task);
  await encoding;
}

async function untitled(session: EditorSession, pack: Pack): Promise<OpenedPack> {
  await session.desktop.releasePack();
  return { pack, path: null, notes: [] };
}

function replacePack(
  session: EditorSession,
  next: () => Promise<OpenedPack | null>,
  { unsaved = false } = {},
): Promise<boolean> {
  return leavePack(session, async () => {
    const { pack = null, path = null, notes = [], clashes = [] } = (await next()) ?? {};
    if (pack) await prepare(session, pack);
    if (pack) await inSlices(session.prepareToShow(pack));
    // First, so that the pack does not appear with placeholders for its art.
    await session.images.read(pack?.images.map((image) => image.path) ?? []);
    // The pack that is still open has just been drawn again for them, which is enough for one task.
    await nextSlice();
    fileOf(session).set({ path, saved: unsaved || notes.length > 0 ? null : pack, fileLost: false });
    session.document.open(pack);
    showReadingNotes(session, notes, clashes);
  });
}
