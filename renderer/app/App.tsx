import { memo, useDeferredValue, type ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { ArtContext } from '../art/store.ts';
import { StartScreen } from '../files/StartScreen.tsx';
import { SessionContext, useSession } from '../session/context.ts';
import { languageOf } from '../session/language.ts';
import type { EditorSession } from '../session/session.ts';
import { useStore } from '../state/store.ts';
import { DialogHost } from '../ui/Dialog.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { UiRoot } from '../ui/UiRoot.tsx';
import { AmendContext } from '../ui/use-draft.ts';
import { Notices } from './Notices.tsx';
import { useEditorShown } from './use-editor-shown.ts';
import { Workspace } from './Workspace.tsx';

export function App({ session }: { session: EditorSession }): ReactNode {
  // The key rebuilds every panel, in slices, when the language changes. The pack and its history are kept, as they are
  // in the session.
  const language = useDeferredValue(useStore(languageOf(session), (setting) => setting.language));
  return (
    <SessionContext value={session}>
      <ArtContext value={session.art}>
        <Window key={language} />
      </ArtContext>
    </SessionContext>
  );
}

const Window = memo(function Window(): ReactNode {
  const session = useSession();
  const isEditor = useEditorShown();
  return (
    <UiRoot>
      <PanelBoundary name={t('The editor')} resetKeys={[isEditor]}>
        <AmendContext value={session.document.amend}>{isEditor ? <Workspace /> : <StartScreen />}</AmendContext>
      </PanelBoundary>
      <DialogHost dialogs={session.dialogs} notifier={session} />
      <Notices />
    </UiRoot>
  );
});
