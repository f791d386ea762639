import type { MenuItem } from '../../ipc/menu.ts';
import { translate } from '../../shared/messages.ts';
import { menuLabels, parentMenus } from '../commands/command.ts';
import { isTyping } from '../commands/keys.ts';
import type { EditorCommand, EditorSession } from '../session/session.ts';
import { platform } from '../ui/platform.ts';

const REFRESH_DELAY_MILLISECONDS = 30;

/** Connects the command table to the system's menu bar. */
export function followMenu(session: EditorSession): void {
  const { commands, desktop, dialogs } = session;
  desktop.on('menuChosen', (id) => {
    const command = commands.get(id);
    if (!dialogs.isOpen || command.duringDialog || commands.isTakenByField(command)) void commands.run(id);
  });

  let shown = '';
  const refresh = (): void => {
    // macOS has Quit in the app's own menu.
    const items = commands.all
      .filter(({ id }) => platform !== 'mac' || id !== 'file.quit')
      .map((command) => menuItemOf(session, command));
    const menu = JSON.stringify(items);
    if (menu !== shown) void desktop.setMenu(items);
    shown = menu;
  };
  let timer: number | undefined;
  const refreshSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(refresh, REFRESH_DELAY_MILLISECONDS);
  };
  session.changed.subscribe(refreshSoon);
  window.addEventListener('focusin', refreshSoon);
  refresh();
}

function menuItemOf(session: EditorSession, command: EditorCommand): MenuItem {
  const { id, label, menu, group, shortcuts, checked, inText } = command;
  return {
    id,
    label: translate(label),
    path: [parentMenus[menu] ?? [], menu].flat().map((part) => ({ id: part, label: translate(menuLabels[part]) })),
    group,
    shortcut: shortcuts?.[0],
    enabled: session.commands.isEnabled(command) || (inText !== undefined && isTyping()),
    checked: checked?.(session),
  };
}
