import type { OpenedPack } from '../../ipc/packs.ts';
import { msg, translate } from '../../shared/messages.ts';
import { createPack, type Pack } from '../../shared/pack/model.ts';
import { basename } from '../../shared/paths.ts';
import type { EditorSession } from '../session/session.ts';
import { fileOperation } from './operation.ts';
import { showReadingNotes } from './ReadingNotes.tsx';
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
    return replacePack(session, () => session.desktop.openPack(path));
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
    // First, so that the pack does not appear with placeholders for its art.
    await session.images.read(pack?.images.map((image) => image.path) ?? []);
    fileOf(session).set({ path, saved: unsaved || notes.length > 0 ? null : pack, fileLost: false });
    session.document.open(pack);
    showReadingNotes(session, notes, clashes);
  });
}
