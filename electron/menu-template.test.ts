import type { MenuItemConstructorOptions } from 'electron';
import { expect, test } from 'vitest';
import type { MenuItem } from '../ipc/menu.ts';
import { menuTemplate } from './menu-template.ts';

function item(menu: string, group: string, label: string, more: Partial<MenuItem> = {}): MenuItem {
  return { id: label, label, menu, group, enabled: true, ...more };
}

function outline(entries: MenuItemConstructorOptions[]): unknown[] {
  return entries.map(({ label = '-', submenu }) => (Array.isArray(submenu) ? { [label]: outline(submenu) } : label));
}

test('commands fall into menus, groups and submenus in the order in which they first appear', () => {
  const items = [
    item('File', 'open', 'Open'),
    item('Edit', 'history', 'Undo'),
    item('File', 'save', 'Save'),
    item('File/Recent', 'open', 'Cats & dogs'),
  ];
  expect(outline(menuTemplate(items, () => {}))).toEqual([
    { File: ['Open', { Recent: ['Cats && dogs'] }, '-', 'Save'] },
    { Edit: ['Undo'] },
  ]);
});

test('a shortcut is shown but left to the editor', () => {
  const [{ submenu }] = menuTemplate([item('View', 'grid', 'Grid', { shortcut: 'Ctrl+G', checked: true })], () => {});
  expect(submenu).toMatchObject([
    { accelerator: 'CommandOrControl+G', registerAccelerator: false, type: 'checkbox', checked: true },
  ]);
});
