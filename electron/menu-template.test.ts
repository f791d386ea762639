import { describe, expect, test, vi } from 'vitest';
import { editorMenu, idleMenu, panelMenu } from './menu-template.ts';

function item(menu, group, label, more = {}) {
  const path = menu.split('/').map((title) => ({ id: title.toLowerCase(), label: title }));
  return { id: label, label, path, group, enabled: true, ...more };
}

const outline = (entries) =>
  entries.map(({ role, label = '-', submenu }) =>
    role?.endsWith('Menu') ? role : submenu ? { [label]: outline(submenu) } : label,
  );

function entryFor(more, platform, choose = () => {}) {
  const menus = editorMenu([item('View', 'grid', 'Grid', more)], choose, platform);
  return menus.find(({ label }) => label === 'View').submenu[0];
}

test('commands fall into menus, groups and submenus in the order in which they first appear', () => {
  const items = [
    item('File', 'open', 'Open'),
    item('Edit', 'history', 'Undo'),
    item('File', 'save', 'Save'),
    item('File/Recent', 'open', 'Cats & dogs'),
  ];
  expect(outline(editorMenu(items, () => {}, 'linux'))).toEqual([
    { File: ['Open', { Recent: ['Cats && dogs'] }, '-', 'Save'] },
    { Edit: ['Undo'] },
  ]);
});

test.each([
  ['Ctrl+G', 'CommandOrControl+G'],
  ['Ctrl++', 'CommandOrControl+Plus'],
  ['X', 'X'],
])('Windows shows %s but leaves it to the editor', (shortcut, accelerator) => {
  expect(entryFor({ shortcut }, 'win32')).toMatchObject({ label: 'Grid', accelerator, registerAccelerator: false });
});

test('choosing a ticked item keeps its tick until the editor says otherwise', () => {
  const choose = vi.fn();
  const flipped = { checked: false };
  entryFor({ checked: true }, 'linux', choose).click(flipped);
  expect(flipped.checked).toBe(true);
  expect(choose).toHaveBeenCalledWith('Grid');
});

describe('on macOS', () => {
  test.each([
    ['X', 'X'],
    ['Shift+Z', '⇧Z'],
    ['Alt+1', '⌥1'],
    ['[', '['],
    ['Delete', 'Delete'],
    ['Escape', '⎋'],
    ['Ctrl+Left', '⌘←'],
  ])('%s, which a text field needs, is named but is no accelerator', (shortcut, name) => {
    expect(entryFor({ shortcut }, 'darwin')).toMatchObject({ label: `Grid  (${name})`, accelerator: undefined });
  });

  test.each([
    ['Ctrl+Shift+S', 'CommandOrControl+Shift+S'],
    ['Shift+F5', 'Shift+F5'],
  ])('%s is an accelerator', (shortcut, accelerator) => {
    expect(entryFor({ shortcut }, 'darwin')).toMatchObject({ label: 'Grid', accelerator });
  });

  test('the system’s menus stand around the editor’s', () => {
    const menus = editorMenu([item('File', 'a', 'Open'), item('Help', 'a', 'Keys')], () => {}, 'darwin');
    expect(outline(menus)).toEqual(['appMenu', { File: ['Open'] }, 'windowMenu', { Help: ['Keys'] }]);
  });

  test('a native panel gets the Edit roles and no command', () => {
    expect(outline(panelMenu())).toEqual(['appMenu', 'editMenu', 'windowMenu']);
  });

  test('every item of the system’s menus has a label, as Electron’s own are in English', () => {
    const items = panelMenu().flatMap(({ submenu }) => submenu.filter(({ role }) => role));
    expect(items.map(({ role }) => role)).toEqual(expect.arrayContaining(['quit', 'paste', 'minimize']));
    expect(items.filter(({ label }) => !label)).toEqual([]);
  });

  test('with no window, Cmd+N and Cmd+O run in a new one', () => {
    const run = vi.fn();
    const { submenu } = idleMenu(run, 'darwin').find(({ label }) => label === 'File');
    for (const keys of ['Command+N', 'Command+O']) submenu.find(({ accelerator }) => accelerator === keys).click();
    expect(run.mock.calls).toEqual([['file.new'], ['file.open']]);
  });
});
