import type { ReactNode } from 'react';
import { t } from '../../../shared/messages.ts';
import { CommandButton } from '../../session/controls.tsx';
import styles from './match3.module.css';

export function PaletteFooter(): ReactNode {
  return (
    <div className={styles.footer}>
      <CommandButton id="match3.pieces" variant="ghost">
        {t('Add or change pieces…')}
      </CommandButton>
    </div>
  );
}
