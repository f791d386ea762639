import type { ReactNode } from 'react';
import { msg, translate, type Localizable } from '../../shared/messages.ts';
import { platform } from './platform.ts';
import styles from './popups.module.css';

const macNames: Partial<Record<string, string>> = { Ctrl: '⌘', Alt: '⌥', Shift: '⇧' };
const names: Partial<Record<string, Localizable>> = {
  Ctrl: msg('Ctrl'),
  Escape: msg('Esc'),
  Up: '↑',
  Down: '↓',
  Left: '←',
  Right: '→',
};

/** `keys` is written as "Ctrl+Shift+S". Ctrl stands for Command on a Mac. */
export function Shortcut({ keys }: { keys: string }): ReactNode {
  return (
    <span className={styles.keys}>
      {keys.split(/\+(?!$)/).map((key) => (
        <kbd key={key}>{(platform === 'mac' ? macNames[key] : undefined) ?? translate(names[key] ?? key)}</kbd>
      ))}
    </span>
  );
}
