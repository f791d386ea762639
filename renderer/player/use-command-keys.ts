import { useEffect, useEffectEvent } from 'react';
import { commandForShortcut, type Command } from '../commands/command.ts';
import { shortcutOf } from '../commands/keys.ts';
import { platform } from '../ui/platform.ts';

/** Runs commands by their keys, wherever the focus is. */
export function useCommandKeys<Target>(commands: readonly Command<Target>[], target: Target | null): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const shortcut = shortcutOf(event, platform);
    const pressesButton = event.target instanceof HTMLButtonElement && (shortcut === 'Enter' || shortcut === 'Space');
    if (target === null || event.defaultPrevented || pressesButton) return;
    const command = commandForShortcut(commands, shortcut, ({ enabled }) => enabled?.(target) ?? true);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || command.repeats) command.run(target);
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
