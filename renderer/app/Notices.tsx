import type { CSSProperties, ReactNode } from 'react';
import { Toaster } from 'sonner';
import { t } from '../../shared/messages.ts';
import { WorkProgress } from '../session/WorkProgress.tsx';
import { useLargeDialogOpen } from '../ui/Dialog.tsx';
import styles from './Notices.module.css';

/** It overrides the variables that sonner sets on the same element. */
const toastLook = {
  '--width': '100%',
  '--normal-bg': 'var(--surface-raised)',
  '--normal-border': 'var(--line-strong)',
  '--normal-text': 'var(--text)',
  position: 'relative',
  inset: 0,
  fontFamily: 'var(--font)',
} as CSSProperties;

/** Toasts and background work, over the end of the level list. There they hide neither the level nor its controls. */
export function Notices(): ReactNode {
  const isRaised = useLargeDialogOpen();
  return (
    <div className={styles.notices} data-raised={isRaised}>
      <Toaster
        dir="ltr"
        theme="system"
        position={isRaised ? 'top-left' : 'bottom-left'}
        style={toastLook}
        containerAriaLabel={t('Notifications')}
        toastOptions={{ closeButtonAriaLabel: t('Close') }}
      />
      <WorkProgress />
    </div>
  );
}
