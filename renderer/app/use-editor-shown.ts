import { useDeferredValue, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useDocument, useSession } from '../session/context.ts';
import { useStore } from '../state/store.ts';

/**
 * Whether the window shows the editor. When a pack opens, the start screen stays while the editor is built in slices.
 * A key or a dialog needs the editor, so it ends the wait.
 */
export function useEditorShown(): boolean {
  const { dialogs } = useSession();
  const opened = useDocument(({ isOpen, serial }) => (isOpen ? serial : null));
  const isBuilt = useDeferredValue(opened !== null);
  const isWaiting = opened !== null && !isBuilt;
  const [hurried, hurry] = useState<number | null>(null);
  const isUnderDialog = useStore(dialogs, ({ open }) => isWaiting && open.length > 0);
  useLayoutEffect(() => {
    if (!isWaiting) return;
    const showNow = (): void => flushSync(() => hurry(opened));
    window.addEventListener('keydown', showNow, { capture: true });
    return () => window.removeEventListener('keydown', showNow, { capture: true });
  }, [isWaiting, opened]);
  return opened !== null && (isBuilt || hurried === opened || isUnderDialog);
}
