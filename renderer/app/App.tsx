import type { CSSProperties, ReactNode } from 'react';
import { Toaster } from 'sonner';
import { t } from '../../shared/messages.ts';
import { ArtContext } from '../art/store.ts';
import { StartScreen } from '../files/StartScreen.tsx';
import { SessionContext } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { WorkProgress } from '../session/WorkProgress.tsx';
import { useStore } from '../state/store.ts';
import { DialogHost } from '../ui/Dialog.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { UiRoot } from '../ui/UiRoot.tsx';
import { AmendContext } from '../ui/use-draft.ts';
import styles from './Workspace.module.css';
import { Workspace } from './Workspace.tsx';

const toastColors = {
  '--normal-bg': 'var(--surface-raised)',
  '--normal-border': 'var(--line-strong)',
  '--normal-text': 'var(--text)',
  fontFamily: 'var(--font)',
  overflowWrap: 'anywhere',
} as CSSProperties;

export function App({ session }: { session: EditorSession }): ReactNode {
  const isOpen = useStore(session.document, (document) => document.isOpen);
  return (
    <SessionContext value={session}>
      <ArtContext value={session.art}>
        <UiRoot>
          <PanelBoundary name={t('The editor')} resetKeys={[isOpen]}>
            <AmendContext value={session.document.amend}>{isOpen ? <Workspace /> : <StartScreen />}</AmendContext>
          </PanelBoundary>
          <DialogHost dialogs={session.dialogs} notifier={session} />
          <WorkProgress />
          <Toaster
            theme="system"
            position="top-center"
            offset={52}
            style={toastColors}
            className={styles.toasts}
            containerAriaLabel={t('Notifications')}
            toastOptions={{ closeButtonAriaLabel: t('Close') }}
          />
        </UiRoot>
      </ArtContext>
    </SessionContext>
  );
}
