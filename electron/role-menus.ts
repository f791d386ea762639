import type { MenuItemConstructorOptions } from 'electron';
import { t } from '../shared/messages.ts';

// The system's standard menus. Electron has labels for them in English only, so every item is given one.

const separator = { type: 'separator' } as const;

export function appMenu(): MenuItemConstructorOptions {
  return {
    role: 'appMenu',
    submenu: [
      { role: 'about', label: t('About Tilewright') },
      separator,
      { role: 'services', label: t('Services') },
      separator,
      { role: 'hide', label: t('Hide Tilewright') },
      { role: 'hideOthers', label: t('Hide Others') },
      { role: 'unhide', label: t('Show All') },
      separator,
      { role: 'quit', label: t('Quit Tilewright') },
    ],
  };
}

export function fileMenu(): MenuItemConstructorOptions {
  return { role: 'fileMenu', label: t('File'), submenu: [{ role: 'quit', label: t('Quit') }] };
}

export function editMenu(): MenuItemConstructorOptions {
  return {
    role: 'editMenu',
    label: t('Edit'),
    submenu: [
      { role: 'undo', label: t('Undo') },
      { role: 'redo', label: t('Redo') },
      separator,
      { role: 'cut', label: t('Cut') },
      { role: 'copy', label: t('Copy') },
      { role: 'paste', label: t('Paste') },
      { role: 'selectAll', label: t('Select All') },
    ],
  };
}

export function windowMenu(): MenuItemConstructorOptions {
  return {
    role: 'windowMenu',
    label: t('Window'),
    submenu: [
      { role: 'minimize', label: t('Minimize') },
      { role: 'zoom', label: t('Zoom') },
      separator,
      { role: 'front', label: t('Bring All to Front') },
    ],
  };
}
