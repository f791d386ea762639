import { Dot } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Button, IconButton, type ButtonProps, type IconButtonProps } from '../ui/Button.tsx';
import type { MenuItem } from '../ui/Menu.tsx';
import { commandById, isEnabled, runCommand } from './run.ts';
import { useCommandState } from './state.ts';

export const CommandIcon = memo(function CommandIcon({
  id,
  side,
}: {
  id: string;
  side?: IconButtonProps['side'];
}): ReactNode {
  const command = commandById(id);
  const enabled = useCommandState(() => isEnabled(command));
  const checked = useCommandState(() => command.checked?.());
  const detail = useCommandState(() => command.detail?.());
  return (
    <IconButton
      icon={command.icon ?? Dot}
      label={command.label.replace('…', '')}
      shortcut={command.shortcuts?.[0]}
      detail={detail}
      side={side}
      disabled={!enabled}
      pressed={checked}
      onClick={() => runCommand(id)}
    />
  );
});

export function CommandButton({ id, children, ...button }: ButtonProps & { id: string }): ReactNode {
  const command = commandById(id);
  const enabled = useCommandState(() => isEnabled(command));
  return (
    <Button
      icon={command.icon}
      tooltip={command.label}
      shortcut={command.shortcuts?.[0]}
      disabled={!enabled}
      onClick={() => runCommand(id)}
      {...button}
    >
      {children ?? command.label}
    </Button>
  );
}

/** Menu entries for these ids; `-` is a separator. */
export function commandItems(...ids: string[]): (MenuItem | 'separator')[] {
  return ids.map((id) => {
    if (id === '-') return 'separator';
    const command = commandById(id);
    const { label, icon, shortcuts, checked } = command;
    return {
      label,
      icon,
      shortcut: shortcuts?.[0],
      checked: checked?.(),
      disabled: !isEnabled(command),
      onSelect: () => runCommand(id),
    };
  });
}
