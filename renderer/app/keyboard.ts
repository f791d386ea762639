import { commandForShortcut } from '../commands/command.ts';
import { isTyping, shortcutOf } from '../commands/keys.ts';
import type { EditorSession } from '../session/session.ts';
import { platform } from '../ui/platform.ts';

/** Function keys, and Ctrl with anything but the arrows, which move by words. */
const WORKS_WHILE_TYPING = /^Ctrl\+(?!.*(Left|Right|Up|Down)$)|F\d+$/;

/** Connects the command table to the keyboard. */
export function listenForKeys(session: EditorSession): void {
  const { commands, dialogs } = session;
  let lastPressed: EventTarget | null = null;
  window.addEventListener('pointerdown', ({ target }) => (lastPressed = target), { capture: true });
  window.addEventListener('keydown', (event) => {
    const { target } = event;
    const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
    if (event.defaultPrevented || event.isComposing || dialogs.isOpen || isIn('[role=menu]')) return;
    const shortcut = shortcutOf(event, platform);
    // Letters choose from a list that was reached by keyboard. After a click on it, they stay shortcuts.
    const isChoosing = target instanceof HTMLSelectElement && target !== lastPressed;
    if ((isTyping() || isChoosing) && !WORKS_WHILE_TYPING.test(shortcut)) return;
    if ((shortcut === 'Enter' || shortcut === 'Space') && isIn('button, a, input')) return;
    const command = commandForShortcut(commands.all, shortcut, (candidate) => commands.isEnabled(candidate));
    if (!command || commands.isTakenByField(command)) return;
    event.preventDefault();
    // A held key must not pile up edits that each take a while.
    if (!event.repeat || (command.repeats && !session.edits.isBusy)) void commands.run(command.id);
  });
}
