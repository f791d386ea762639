import { app, dialog, Menu } from 'electron';
import { t } from '../shared/messages.ts';
import { EditorWindow, perWindow } from './editor-window.ts';
import { idleMenu } from './menu-template.ts';
import { fileOf, isSameFile } from './open-packs.ts';

interface Life {
  /** Whether the page is there to answer events. */
  listening: boolean;
  /** Whether it shows the start screen. */
  empty: boolean;
  /** The file that it has been asked to open, until it has. */
  awaited?: string;
  /** The command that it was opened for, until the page is there to run it. */
  firstCommand?: string;
}

export const lifeOf = perWindow((): Life => ({ listening: false, empty: true }));

let quitting = false;

export function openWindow(file?: string): EditorWindow {
  const window = new EditorWindow();
  const life = lifeOf(window);
  life.awaited = file;

  let hung = false;
  window.native.on('unresponsive', () => (hung = true));
  window.native.on('responsive', () => (hung = false));
  window.native.on('close', (event) => {
    // A page that cannot answer leaves its work in the recovery file.
    if (!life.listening || hung) return;
    event.preventDefault();
    window.send('closeRequested', null);
  });
  window.native.webContents.on('render-process-gone', () => {
    life.listening = false;
    void offerToReopen(window);
  });
  return window;
}

export function answerClose(window: EditorWindow, mayClose: boolean): void {
  if (mayClose) window.native.destroy();
  else quitting = false;
}

async function offerToReopen(crashed: EditorWindow): Promise<void> {
  if (crashed.native.isDestroyed()) return;
  const { response } = await dialog.showMessageBox(crashed.native, {
    type: 'error',
    message: t('The editor stopped unexpectedly'),
    detail: t('Your unsaved work has been kept, and is offered back when the editor opens again.'),
    buttons: [t('Reopen'), t('Close')],
    cancelId: 1,
    noLink: true,
  });
  if (crashed.native.isDestroyed()) return;
  if (response === 0) openWindow(fileOf(crashed)?.path).native.setBounds(crashed.native.getBounds());
  crashed.native.destroy();
}

/** Shows a file from the system: in the window that has it, in one with nothing open, or in a new one. */
export function showFile(path: string): void {
  const windows = [...EditorWindow.all];
  const owner = windows.find((window) => isSameFile(lifeOf(window).awaited ?? fileOf(window)?.path, path));
  if (owner) return owner.focus();

  const vacant = windows.find((window) => lifeOf(window).empty && !lifeOf(window).awaited);
  if (!vacant) return void openWindow(path);
  lifeOf(vacant).awaited = path;
  if (lifeOf(vacant).listening) vacant.send('fileOpened', vacant.grants.allow(path));
  vacant.focus();
}

export function showAnyWindow(): void {
  const latest = [...EditorWindow.all].at(-1);
  if (latest) latest.focus();
  else openWindow();
}

export function showIdleMenu(): void {
  const runInNewWindow = (id: string): void => {
    lifeOf(openWindow()).firstCommand = id;
  };
  Menu.setApplicationMenu(Menu.buildFromTemplate(idleMenu(runInNewWindow, process.platform)));
}

/** Each window holds up a quit while it asks about its work, so the quit resumes once all have closed. */
export function quitWithLastWindow(): void {
  app.on('before-quit', () => (quitting = true));
  app.on('window-all-closed', () => {
    if (quitting || process.platform !== 'darwin') app.quit();
    else showIdleMenu();
  });
}
