import type { ReactNode } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { Shortcut } from '../ui/Shortcut.tsx';
import styles from './commands.module.css';
import { allCommands } from './run.ts';

type Entry = [label: string, keys: string];

/** What the canvas does by itself, outside the command table. */
const canvasGestures: Entry[] = [
  ['Erase', 'Right-drag'],
  ['Pick a brush', 'Alt+Click'],
  ['Line from the last point', 'Shift+Click'],
  ['Pan', 'Space+Drag'],
  ['Pan', 'Middle-drag'],
  ['Zoom at the pointer', 'Ctrl+Wheel'],
  ['Move the cursor', 'Arrows'],
  ['Move the cursor far', 'Shift+Arrows'],
  ['Paint at the cursor', 'Enter'],
  ['Erase at the cursor', 'Backspace'],
  ['Palette entry', '1–9'],
];

export function ShortcutSheet({ onClose }: { onClose: () => void }): ReactNode {
  const groups = new Map<string, Entry[]>([['Canvas', canvasGestures]]);
  for (const { menu, label, shortcuts } of allCommands()) {
    if (shortcuts && !menu.includes('/'))
      groups.set(menu, [...(groups.get(menu) ?? []), [label.replace('…', ''), shortcuts[0]]]);
  }
  return (
    <Dialog title="Keyboard shortcuts" size="large" onClose={onClose}>
      <div className={styles.sheet} role="group" aria-label="Shortcuts" tabIndex={0}>
        <div>
          {[...groups].map(([title, entries]) => (
            <section key={title}>
              <h3>{title}</h3>
              <dl>
                {entries.map(([label, keys]) => (
                  <div key={label + keys}>
                    <dt>{label}</dt>
                    <dd>
                      <Shortcut keys={keys} />
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
