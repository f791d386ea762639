import { shallowEqual } from 'fast-equals';
import { msg } from '../../shared/messages.ts';
import type { EditorSession } from '../session/session.ts';
import { APP_NAME } from '../ui/app-name.ts';
import { autosaveOf } from './autosave.ts';
import { fileOperation } from './operation.ts';
import { followDisk } from './outside-changes.ts';
import { refreshRecentPacks } from './recent-packs.ts';
import { offerRecoveries } from './RecoveryDialog.tsx';
import { closeDialogs, leavePack } from './saving.ts';
import { displayName, fileOf, hasUnsavedWork, onFileOrPackChange } from './store.ts';

/** Opens a file of any kind: a pack, or something to import. */
export type OpenFile = (session: EditorSession, path: string) => Promise<unknown>;

/** Connects a window to its file and to the system. Resolves once the pack that it was started with is open. */
export async function startFiles(session: EditorSession, openFile: OpenFile): Promise<void> {
  const { desktop } = session;
  const openFromSystem = async (path: string): Promise<void> => {
    await openFile(session, path);
    await desktop.fileHandled();
  };
  desktop.on('fileOpened', (path) => void openFromSystem(path));
  desktop.on('recentPacksChanged', () => void refreshRecentPacks(session));
  void refreshRecentPacks(session);
  answerCloseRequests(session);
  describeWindow(session);
  followDisk(session);
  autosaveOf(session).start();

  const path = await desktop.startWindow();
  if (path) await openFromSystem(path);
  fileOf(session).set({ starting: false });
  await offerRecoveries(session);
}

export function windowTitle(session: EditorSession): string {
  if (!session.isOpen) return APP_NAME;
  return `${hasUnsavedWork(session) ? '• ' : ''}${displayName(session)} — ${APP_NAME}`;
}

function describeWindow(session: EditorSession): void {
  let described: object | undefined;
  onFileOrPackChange(session, () => {
    const description = { edited: hasUnsavedWork(session), empty: !session.isOpen };
    if (shallowEqual(description, described)) return;
    described = description;
    void session.desktop.describeWindow(description);
  });
}

function answerCloseRequests(session: EditorSession): void {
  let closing = false;
  session.desktop.on('closeRequested', () => {
    if (closing) return;
    closing = true;
    void mayClose(session).then((answer) => {
      closing = false;
      return session.desktop.answerClose(answer);
    });
  });
}

async function mayClose(session: EditorSession): Promise<boolean> {
  if (!(await closeDialogs(session))) return false;
  // The designer has discarded what is unsaved, so it is not offered for recovery.
  const giveUp = (): void => fileOf(session).set({ saved: session.document.state.draft, fileLost: false });
  return fileOperation(session, msg('The window could not be closed'), () => leavePack(session, giveUp));
}
