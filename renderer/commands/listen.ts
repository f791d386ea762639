import { desktop } from '../desktop.ts';
import { isDialogOpen } from '../ui/Dialog.tsx';
import { isTyping, shortcutOf, textTakes } from './keys.ts';
import { allCommands, isEnabled, runCommand } from './run.ts';
import { onCommandStateChange } from './state.ts';

/** Function keys, and Ctrl with anything but the arrows, which move by words. */
const WORKS_WHILE_TYPING = /^Ctrl\+(?!.*(Left|Right|Up|Down)$)|F\d+$/;

/** Connects the command table to the keyboard and to the native menu. */
export function listenForCommands(): void {
  window.addEventListener('keydown', onKeyDown);
  window.addEventListener('pointerdown', ({ target }) => (lastPressed = target), { capture: true });
  desktop.on('menuChosen', (id) => {
    const command = allCommands().find((candidate) => candidate.id === id);
    if (command && (!isDialogOpen() || command.group === 'close' || textTakes(command))) runCommand(id);
  });
  let timer: number | undefined;
  const refreshSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(refreshMenu, 30);
  };
  onCommandStateChange(refreshSoon);
  window.addEventListener('focusin', refreshSoon);
  refreshMenu();
}

let lastPressed: EventTarget | null = null;

/** Letters choose from a list that was reached by keyboard. After a click on it, they stay shortcuts. */
function isChoosingByKeys({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLSelectElement && target !== lastPressed;
}

function onKeyDown(event: KeyboardEvent): void {
  const inPopup = event.target instanceof Element && event.target.closest('[role=menu]') !== null;
  if (event.defaultPrevented || event.isComposing || isDialogOpen() || inPopup) return;
  const shortcut = shortcutOf(event);
  if ((isTyping() || isChoosingByKeys(event)) && !WORKS_WHILE_TYPING.test(shortcut)) return;
  const command = allCommands().find((candidate) => candidate.shortcuts?.includes(shortcut) && isEnabled(candidate));
  if (!command || textTakes(command)) return;
  event.preventDefault();
  if (!event.repeat || command.repeats) runCommand(command.id);
}

let shownMenu = '';

function refreshMenu(): void {
  const items = allCommands().map((command) => {
    const { id, label, menu, group, shortcuts, checked, inText } = command;
    const enabled = isEnabled(command) || (inText !== undefined && isTyping());
    return { id, label, menu, group, shortcut: shortcuts?.[0], enabled, checked: checked?.() };
  });
  const menu = JSON.stringify(items);
  if (menu !== shownMenu) void desktop.setMenu(items);
  shownMenu = menu;
}
