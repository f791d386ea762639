import { shallowEqual } from 'fast-equals';
import { findImporter } from '../../shared/formats/registry.ts';
import { desktop } from '../desktop.ts';
import { importPaths } from '../exchange/import.tsx';
import { useDocument } from '../state/document.ts';
import { betweenAutosaves, startAutosave } from './autosave.ts';
import { followRecentPacks } from './recent-packs.ts';
import { openPath } from './opening.ts';
import { fileOperation } from './operation.ts';
import { followDisk } from './outside-changes.ts';
import { offerRecoveries } from './RecoveryDialog.tsx';
import { mayLeavePack } from './saving.ts';
import { displayName, hasUnsavedWork, onFileOrPackChange, useFile } from './store.ts';

/** Connects this window to its file and to the system. Resolves once the pack that it was started with is open. */
export async function startFiles(): Promise<void> {
  desktop.on('closeRequested', () => void answerClose());
  desktop.on('packChanged', followDisk);
  desktop.on('fileOpened', (path) => void openFromSystem(path));
  startAutosave();
  followRecentPacks();
  onFileOrPackChange(describeWindow);

  const path = await desktop.startWindow();
  if (path) await openFromSystem(path);
  useFile.setState({ starting: false });
  await offerRecoveries();
}

export async function chooseAndOpen(): Promise<void> {
  const path = await desktop.choosePack();
  if (path) await openOrImport(path);
}

async function openOrImport(path: string): Promise<void> {
  // An import may wait for the designer's answer in a dialog, so nothing waits for it.
  if (findImporter(path)) void importPaths([path]);
  else await openPath(path);
}

async function openFromSystem(path: string): Promise<void> {
  await openOrImport(path);
  await desktop.fileHandled();
}

let described: object | undefined;

function describeWindow(): void {
  const { isOpen } = useDocument.getState();
  const edited = hasUnsavedWork();
  const title = isOpen ? `${edited ? '• ' : ''}${displayName()} — Tilewright` : 'Tilewright';
  const description = { edited, empty: !isOpen };
  if (document.title !== title) document.title = title;
  if (shallowEqual(description, described)) return;
  described = description;
  void desktop.describeWindow(description);
}

let closing = false;

async function answerClose(): Promise<void> {
  if (closing) return;
  closing = true;
  const mayClose = await fileOperation('The window could not be closed', async () => {
    if (!(await mayLeavePack())) return false;
    // What is left unsaved has been given up, so it is not offered back.
    await betweenAutosaves(() => useFile.setState({ saved: useDocument.getState().draft, fileLost: false }));
    return true;
  });
  closing = false;
  await desktop.answerClose(mayClose);
}
