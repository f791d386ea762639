import { desktop } from '../desktop.ts';
import { isDialogOpen } from '../ui/Dialog.tsx';
import { isTyping, shortcutOf } from './keys.ts';
import { allCommands, isEnabled, runCommand } from './run.ts';
import { onCommandStateChange } from './state.ts';

/** Connects the command table to the keyboard and to the native menu. */
export function listenForCommands(): void {
  window.addEventListener('keydown', onKeyDown);
  desktop.on('menuChosen', (id) => {
    const command = allCommands().find((candidate) => candidate.id === id);
    if (command && (!isDialogOpen() || command.group === 'close' || (command.inText && isTyping()))) runCommand(id);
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

function onKeyDown(event: KeyboardEvent): void {
  const inPopup = event.target instanceof Element && event.target.closest('[role=menu]') !== null;
  if (event.defaultPrevented || event.isComposing || isDialogOpen() || inPopup) return;
  const shortcut = shortcutOf(event);
  const typing = isTyping();
  if (typing && !/^Ctrl\+(?!.*(Left|Right|Up|Down)$)|F\d+$/.test(shortcut)) return;
  const command = allCommands().find((candidate) => candidate.shortcuts?.includes(shortcut) && isEnabled(candidate));
  if (!command || (typing && command.inText)) return;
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
