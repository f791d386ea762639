import type { ReactNode } from 'react';
import { msg, t, translate } from '../../shared/messages.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Shortcut } from '../ui/Shortcut.tsx';
import { menuLabels, nameOf, parentMenus, type CommandLook, type GestureHelp } from './command.ts';
import styles from './ShortcutSheet.module.css';

const sectionLabels = { canvas: msg('Canvas'), ...menuLabels };

type SectionId = keyof typeof sectionLabels;

export interface ShortcutSheetProps {
  commands: readonly CommandLook[];
  /** Rows that follow the commands of a section. */
  gestures: Partial<Record<SectionId, readonly GestureHelp[]>>;
  onClose: () => void;
}

export function ShortcutSheet({ commands, gestures, onClose }: ShortcutSheetProps): ReactNode {
  const rowsOf = (section: SectionId): GestureHelp[] => [
    ...commands.flatMap((command): GestureHelp[] => {
      const { menu, shortcuts } = command;
      return menu === section && !parentMenus[menu] && shortcuts ? [[nameOf(command), shortcuts[0]]] : [];
    }),
    ...(gestures[section] ?? []),
  ];
  const sections = (Object.keys(sectionLabels) as SectionId[])
    .map((id) => ({ id, rows: rowsOf(id) }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <Dialog title={t('Keyboard shortcuts')} size="large" fitsContent onClose={onClose}>
      <div className={styles.sheet} role="group" aria-label={t('Shortcuts')} tabIndex={0}>
        <div>
          {sections.map(({ id, rows }) => (
            <section key={id}>
              <h3>{translate(sectionLabels[id])}</h3>
              <dl>
                {rows.map(([label, keys], index) => (
                  <div key={index}>
                    <dt>{translate(label)}</dt>
                    <dd>
                      <Shortcut keys={translate(keys)} />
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
