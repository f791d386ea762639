import { Dot } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { translate } from '../../shared/messages.ts';
import { nameOf } from '../commands/command.ts';
import { shortcutOf } from '../commands/keys.ts';
import { Button, IconButton, type ButtonProps, type IconButtonProps } from '../ui/Button.tsx';
import type { MenuItem } from '../ui/Menu.tsx';
import { platform } from '../ui/platform.ts';
import { useSession, useSessionValue } from './context.ts';
import type { EditorCommand, EditorSession } from './session.ts';

export const CommandIcon = memo(function CommandIcon({
  id,
  side,
}: {
  id: string;
  side?: IconButtonProps['side'];
}): ReactNode {
  const { commands } = useSession();
  const command = commands.get(id);
  const enabled = useSessionValue(() => commands.isEnabled(command));
  const checked = useSessionValue((session) => command.checked?.(session));
  return (
    <IconButton
      icon={command.icon ?? Dot}
      label={nameOf(command)}
      shortcut={command.shortcuts?.[0]}
      detail={<CommandDetail command={command} />}
      side={side}
      disabled={!enabled}
      pressed={checked}
      onClick={() => void commands.run(id)}
    />
  );
});

/** A component of its own, so that only an open tooltip follows it. */
function CommandDetail({ command }: { command: EditorCommand }): ReactNode {
  const detail = useSessionValue((session) => translate(command.detail?.(session) ?? ''));
  return detail && `: ${detail}`;
}

export function CommandButton({ id, children, ...button }: ButtonProps & { id: string }): ReactNode {
  const { commands } = useSession();
  const command = commands.get(id);
  const enabled = useSessionValue(() => commands.isEnabled(command));
  return (
    <Button
      icon={command.icon}
      tooltip={translate(command.label)}
      shortcut={command.shortcuts?.[0]}
      disabled={!enabled}
      onClick={() => void commands.run(id)}
      {...button}
    >
      {children ?? translate(command.label)}
    </Button>
  );
}

/** Menu entries for these ids; `-` is a separator. */
export function commandItems(session: EditorSession, ids: readonly string[]): (MenuItem | 'separator')[] {
  return ids.map((id) => {
    if (id === '-') return 'separator';
    const command = session.commands.get(id);
    return {
      label: translate(command.label),
      icon: command.icon,
      shortcut: command.shortcuts?.[0],
      checked: command.checked?.(session),
      disabled: !session.commands.isEnabled(command),
      onSelect: () => void session.commands.run(id),
    };
  });
}

/** For a dialog that offers a command's keys. */
export function isShortcutFor({ commands }: EditorSession, id: string, event: { nativeEvent: KeyboardEvent }): boolean {
  const command = commands.get(id);
  const matches = command.shortcuts?.includes(shortcutOf(event.nativeEvent, platform)) === true;
  return matches && !commands.isTakenByField(command);
}

export const UNDO_AND_REDO: readonly string[] = ['edit.undo', 'edit.redo'];

/** Shortcuts are off while a dialog is open. This runs one of these commands by its key, and says whether it did. */
export function runShortcut(
  session: EditorSession,
  ids: readonly string[],
  event: { nativeEvent: KeyboardEvent },
): boolean {
  const id = ids.find((each) => isShortcutFor(session, each, event));
  if (id) void session.commands.run(id);
  return id !== undefined;
}
