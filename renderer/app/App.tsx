import type { CSSProperties, ReactNode } from 'react';
import { Toaster } from 'sonner';
import { StartScreen } from '../files/StartScreen.tsx';
import { useDocument } from '../state/document.ts';
import { DialogHost } from '../ui/Dialog.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { UiRoot } from '../ui/UiRoot.tsx';
import { Workspace } from './Workspace.tsx';

const toastColors = {
  '--normal-bg': 'var(--surface-raised)',
  '--normal-border': 'var(--line-strong)',
  '--normal-text': 'var(--text)',
  fontFamily: 'var(--font)',
  overflowWrap: 'anywhere',
  pointerEvents: 'auto',
} as CSSProperties;

export function App(): ReactNode {
  const isOpen = useDocument((document) => document.isOpen);
  return (
    <UiRoot>
      <PanelBoundary name="The editor" resetKeys={[isOpen]}>
        {isOpen ? <Workspace /> : <StartScreen />}
      </PanelBoundary>
      <DialogHost />
      <Toaster theme="system" position="bottom-center" offset={48} style={toastColors} />
    </UiRoot>
  );
}
