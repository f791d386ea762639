import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import { hintsLeft, usesSeed } from '../../shared/puzzles/session.ts';
import { Button, type ButtonProps } from '../ui/Button.tsx';
import { Menu, type MenuItem } from '../ui/Menu.tsx';
import { gameCommands } from './commands.ts';
import type { PlayCommand, PlayTarget } from './contract.ts';
import type { GameStatus } from './game-controller.ts';
import styles from './PlayHost.module.css';

/** A toolbar button that needs no tooltip, as a phone shows none. */
export function CaptionedButton(props: ButtonProps): ReactNode {
  return (
    <span className={styles.captioned}>
      <Button variant="ghost" {...props} />
    </span>
  );
}

/** The three actions that a player needs most, and a menu with the rest. */
export function TesterActions({ target, status }: { target: PlayTarget; status: GameStatus }): ReactNode {
  const { session, options } = status;
  const { undo, restart, newSeed, hint, pause, instant } = gameCommands;
  const hints = hintsLeft(session);
  const button = (command: PlayCommand, label: string): ReactNode => (
    <CaptionedButton
      icon={command.icon}
      aria-label={label}
      tooltip={translate(command.label)}
      shortcut={command.shortcuts?.[0]}
      disabled={command.enabled?.(target) === false}
      onClick={() => void command.run(target)}
    >
      {label}
    </CaptionedButton>
  );
  const item = (command: PlayCommand, label: string): MenuItem => ({
    label,
    icon: command.icon,
    shortcut: command.shortcuts?.[0],
    disabled: command.enabled?.(target) === false,
    checked: command.checked?.(target),
    onSelect: () => void command.run(target),
  });
  const more = (): MenuItem[] => [
    item(pause, t('Pause')),
    ...(usesSeed(session) && !options.newSeeds ? [item(newSeed, t('Restart with new luck'))] : []),
    item(instant, t('No animations')),
  ];
  return (
    <div className={styles.actions}>
      {options.undo && button(undo, t('Undo'))}
      {button(restart, t('Restart'))}
      {options.hints && (
        <span className={styles.counted}>
          {button(hint, t('Hint'))}
          {Number.isFinite(hints) && <small>{hints}</small>}
        </span>
      )}
      <Menu items={more} onClosed={() => target.board.current?.focus()}>
        <CaptionedButton icon={Ellipsis}>{t('More')}</CaptionedButton>
      </Menu>
    </div>
  );
}
