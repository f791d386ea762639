import type { MenuItemConstructorOptions } from 'electron';
import type { MenuItem } from '../ipc/menu.ts';

function acceleratorOf(shortcut: string): string {
  return shortcut
    .replace(/^Ctrl\+/, 'CommandOrControl+')
    .replace(/\bArrow/, '')
    .replace(/(^|\+)\+$/, '$1Plus');
}

function distinct<Value>(values: Value[]): Value[] {
  return [...new Set(values)];
}

/** Nests the flat list of commands into menus, submenus and groups. */
export function menuTemplate(items: MenuItem[], choose: (id: string) => void): MenuItemConstructorOptions[] {
  const commandEntry = ({ id, label, shortcut, enabled, checked }: MenuItem): MenuItemConstructorOptions => ({
    id,
    // A single ampersand would mark a mnemonic.
    label: label.replaceAll('&', '&&'),
    type: checked === undefined ? 'normal' : 'checkbox',
    checked,
    enabled,
    accelerator: shortcut && acceleratorOf(shortcut),
    registerAccelerator: false,
    click: () => choose(id),
  });

  const entries = (members: MenuItem[], depth: number): MenuItemConstructorOptions[] => {
    const submenuOf = (item: MenuItem): string | undefined => item.menu.split('/').at(depth);
    return distinct(members.map((item) => submenuOf(item) ?? item)).map((entry) => {
      if (typeof entry !== 'string') return commandEntry(entry);
      const inside = members.filter((item) => submenuOf(item) === entry);
      return { label: entry, submenu: groups(inside, depth + 1) };
    });
  };

  const groups = (members: MenuItem[], depth: number): MenuItemConstructorOptions[] =>
    distinct(members.map((item) => item.group))
      .map((group) => members.filter((item) => item.group === group))
      .flatMap((group): MenuItemConstructorOptions[] => [{ type: 'separator' }, ...entries(group, depth)])
      .slice(1);

  return entries(items, 0);
}
