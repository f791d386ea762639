import type { MenuItemConstructorOptions } from 'electron';
import type { MenuItem } from '../ipc/menu.ts';
import { t } from '../shared/messages.ts';
import { appMenu, editMenu, fileMenu, windowMenu } from './role-menus.ts';

type Template = MenuItemConstructorOptions[];
type Choose = (id: string) => void;

/** Function keys, and Command with anything but the arrows, which move the caret. */
const SAFE_WHILE_TYPING = /^Ctrl\+(?!.*(Left|Right|Up|Down)$)|F\d+$/;

const macSymbols: Partial<Record<string, string>> = {
  Ctrl: '⌘',
  Alt: '⌥',
  Shift: '⇧',
  Escape: '⎋',
  Up: '↑',
  Down: '↓',
  Left: '←',
  Right: '→',
};

/** The menu bar of an editor's window. */
export function editorMenu(items: MenuItem[], choose: Choose, platform: NodeJS.Platform): Template {
  const menusOf = (members: MenuItem[]): Template => nest(members, 0, (item) => commandEntry(item, choose, platform));
  if (platform !== 'darwin') return menusOf(items);
  const isHelp = ({ path }: MenuItem): boolean => path[0].id === 'help';
  return [
    appMenu(),
    ...menusOf(items.filter((item) => !isHelp(item))),
    windowMenu(),
    ...menusOf(items.filter(isHelp)).map((menu) => ({ ...menu, role: 'help' as const })),
  ];
}

/** For macOS's Open and Save panels, whose fields take Cmd+V only from an item with a role. No item reaches the level. */
export function panelMenu(): Template {
  return [appMenu(), editMenu(), windowMenu()];
}

/** For when no editor has sent its commands: at the start, and on macOS once the last window has closed. */
export function idleMenu(runInNewWindow: Choose, platform: NodeJS.Platform): Template {
  if (platform !== 'darwin') return [fileMenu()];
  const entry = (id: string, label: string, accelerator: string): MenuItemConstructorOptions => ({
    id,
    label,
    accelerator,
    click: () => runInNewWindow(id),
  });
  const submenu = [
    entry('file.new', t('New Pack'), 'Command+N'),
    entry('file.open', t('Open…'), 'Command+O'),
    entry('file.openRecent', t('Open Recent…'), 'Command+Shift+O'),
  ];
  return [appMenu(), { label: t('File'), submenu }, editMenu(), windowMenu()];
}

function commandEntry(
  { id, label, shortcut, enabled, checked }: MenuItem,
  choose: Choose,
  platform: NodeJS.Platform,
): MenuItemConstructorOptions {
  // macOS ignores `registerAccelerator`, and would run a bare key's command while the user types. So it only gets the key's name.
  const isNamedOnly = platform === 'darwin' && shortcut !== undefined && !SAFE_WHILE_TYPING.test(shortcut);
  return {
    id,
    label: withoutMnemonics(isNamedOnly ? `${label}  (${macKeys(shortcut)})` : label),
    type: checked === undefined ? 'normal' : 'checkbox',
    checked,
    enabled,
    accelerator: shortcut && !isNamedOnly ? acceleratorOf(shortcut) : undefined,
    registerAccelerator: false,
    click(item) {
      // Electron has flipped the tick, but only the editor knows whether it should change.
      if (checked !== undefined) item.checked = checked;
      choose(id);
    },
  };
}

/** Nests the flat list of commands into menus, submenus and groups. */
function nest(items: MenuItem[], depth: number, entryOf: (item: MenuItem) => MenuItemConstructorOptions): Template {
  const submenuOf = (item: MenuItem): string | undefined => item.path.at(depth)?.id;
  return distinct(items.map((item) => submenuOf(item) ?? item)).map((entry) => {
    if (typeof entry !== 'string') return entryOf(entry);
    const inside = items.filter((item) => submenuOf(item) === entry);
    const groups = distinct(inside.map(({ group }) => group)).map((group) =>
      inside.filter((item) => item.group === group),
    );
    const submenu = groups.flatMap((group): Template => [{ type: 'separator' }, ...nest(group, depth + 1, entryOf)]);
    return { label: withoutMnemonics(inside[0].path[depth].label), submenu: submenu.slice(1) };
  });
}

function acceleratorOf(shortcut: string): string {
  return shortcut.replace(/^Ctrl\+/, 'CommandOrControl+').replace(/(^|\+)\+$/, '$1Plus');
}

function macKeys(shortcut: string): string {
  return shortcut
    .split(/\+(?!$)/)
    .map((key) => macSymbols[key] ?? key)
    .join('');
}

/** A single ampersand would mark a mnemonic. */
function withoutMnemonics(label: string): string {
  return label.replaceAll('&', '&&');
}

function distinct<Value>(values: Value[]): Value[] {
  return [...new Set(values)];
}
