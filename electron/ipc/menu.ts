import { BrowserWindow, Menu } from 'electron';
import type { menuRequests } from '../../ipc/menu.ts';
import { perWindow } from '../editor-window.ts';
import { editorMenu, panelMenu } from '../menu-template.ts';
import type { Handlers } from './handlers.ts';

/** All windows share one menu bar, as they must on macOS, so it follows the focus. */
const menuBarOf = perWindow(({ native }) => {
  let menu: Menu | undefined;
  let hasPanel = false;
  const show = (): void => {
    if (!menu || (BrowserWindow.getFocusedWindow() ?? native) !== native) return;
    Menu.setApplicationMenu(hasPanel ? Menu.buildFromTemplate(panelMenu()) : menu);
  };
  const setPanel = (isOpen: boolean): void => {
    hasPanel = isOpen;
    show();
  };
  native.on('focus', show);
  // On macOS, the system's dialogs are sheets of their window.
  native.on('sheet-begin', () => setPanel(true));
  native.on('sheet-end', () => setPanel(false));
  return {
    set(next: Menu): void {
      menu = next;
      show();
    },
  };
});

export const menuHandlers: Handlers<typeof menuRequests> = {
  setMenu(items, window) {
    const template = editorMenu(items, (id) => window.send('menuChosen', id), process.platform);
    menuBarOf(window).set(Menu.buildFromTemplate(template));
  },

  editNatively: (action, window) => window.native.webContents[action](),
};
