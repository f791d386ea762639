import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { ArtContext } from '../art/store.ts';
import { StartScreen } from '../files/StartScreen.tsx';
import { SessionContext } from '../session/context.ts';
import { languageOf } from '../session/language.ts';
import type { EditorSession } from '../session/session.ts';
import { useStore } from '../state/store.ts';
import { DialogHost } from '../ui/Dialog.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { UiRoot } from '../ui/UiRoot.tsx';
import { AmendContext } from '../ui/use-draft.ts';
import { Notices } from './Notices.tsx';
import { Workspace } from './Workspace.tsx';

export function App({ session }: { session: EditorSession }): ReactNode {
  const isOpen = useStore(session.document, (document) => document.isOpen);
  // The key rebuilds every panel when the language changes. The pack and its history are kept, as they are in the
  // session.
  const language = useStore(languageOf(session), (setting) => setting.language);
  return (
    <SessionContext value={session}>
      <ArtContext value={session.art}>
        <UiRoot key={language}>
          <PanelBoundary name={t('The editor')} resetKeys={[isOpen]}>
            <AmendContext value={session.document.amend}>{isOpen ? <Workspace /> : <StartScreen />}</AmendContext>
          </PanelBoundary>
          <DialogHost dialogs={session.dialogs} notifier={session} />
          <Notices />
        </UiRoot>
      </ArtContext>
    </SessionContext>
  );
}
