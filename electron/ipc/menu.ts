import { BrowserWindow, Menu } from 'electron';
import type { menuRequests } from '../../ipc/menu.ts';
import { perWindow } from '../editor-window.ts';
import { menuTemplate } from '../menu-template.ts';
import type { Handlers } from './handlers.ts';

/** All windows share one menu bar, as they must on macOS, so it follows the focus. */
const menuOf = perWindow((window) => {
  const latest: { menu: Menu | null } = { menu: null };
  window.native.on('focus', () => Menu.setApplicationMenu(latest.menu));
  return latest;
});

export const menuHandlers: Handlers<typeof menuRequests> = {
  setMenu(items, window) {
    const menus = menuTemplate(items, (id) => window.send('menuChosen', id));
    const menu = Menu.buildFromTemplate(
      process.platform === 'darwin' ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }] : menus,
    );
    menuOf(window).menu = menu;
    if ((BrowserWindow.getFocusedWindow() ?? window.native) === window.native) Menu.setApplicationMenu(menu);
  },

  editNatively: (action, window) => window.native.webContents[action](),
};
