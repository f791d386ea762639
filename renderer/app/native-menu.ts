import type { MenuItem } from '../../ipc/menu.ts';
import { translate } from '../../shared/messages.ts';
import { menuLabels, parentMenus } from '../commands/command.ts';
import { isTyping } from '../commands/keys.ts';
import { languageOf } from '../session/language.ts';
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

  // macOS has Quit in the app's own menu.
  const listed = commands.all.filter(({ id }) => platform !== 'mac' || id !== 'file.quit');
  let shown = '';
  const refresh = (): void => {
    // Most edits change nothing in the menus, so the items are only made when one has.
    const states = listed.map((command) => `${isEnabled(session, command)} ${command.checked?.(session)}`);
    const menu = [languageOf(session).state.language, ...states].join();
    if (menu !== shown) void desktop.setMenu(listed.map((command) => menuItemOf(session, command)));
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

function isEnabled({ commands }: EditorSession, command: EditorCommand): boolean {
  return commands.isEnabled(command) || (command.inText !== undefined && isTyping());
}

function menuItemOf(session: EditorSession, command: EditorCommand): MenuItem {
  const { id, label, menu, group, shortcuts, checked } = command;
  return {
    id,
    label: translate(label),
    path: [parentMenus[menu] ?? [], menu].flat().map((part) => ({ id: part, label: translate(menuLabels[part]) })),
    group,
    shortcut: shortcuts?.[0],
    enabled: isEnabled(session, command),
    checked: checked?.(session),
  };
}
