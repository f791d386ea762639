import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { createContext, use, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { msg, t } from '../../shared/messages.ts';
import { Store, useStore } from '../state/store.ts';
import { Button, IconButton } from './Button.tsx';
import { DialogStack } from './dialog-stack.ts';
import { Spacer } from './layout.tsx';
import type { Notifier } from './notify.ts';
import { PanelBoundary } from './PanelBoundary.tsx';
import styles from './popups.module.css';
import { useReturnFocus } from './use-return-focus.ts';

export interface DialogProps {
  title: string;
  onClose: () => void;
  /** 420 and 720 pixels wide. A large dialog takes most of the window, and has no padding. */
  size?: 'small' | 'medium' | 'large';
  /** Makes a large dialog only as high as its content. */
  fitsContent?: boolean;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  /** Adds a main button that closes the dialog. With `focused`, it has the focus at first. */
  done?: boolean | 'focused';
  /** Adds Cancel and a main button, which Enter also presses. */
  submit?: { label: string; disabled?: boolean; run: () => void };
  /** The window's shortcuts are off while a dialog is open, so it handles its own. */
  onKey?: (event: KeyboardEvent) => void;
  children: ReactNode;
}

/** CSS could find one with `body:has(…)`, but every change to the page would then restyle much of it. */
const largeDialogs = new Store({ count: 0 });

export function useLargeDialogOpen(): boolean {
  return useStore(largeDialogs, ({ count }) => count > 0);
}

export function Dialog(props: DialogProps): ReactNode {
  const { title, onClose, size = 'small', fitsContent, footer, done, submit, onKey, children } = props;
  const mainButton = useRef<HTMLButtonElement>(null);
  const returnFocus = useReturnFocus();
  useLayoutEffect(() => {
    if (size !== 'large') return;
    largeDialogs.set({ count: largeDialogs.state.count + 1 });
    return () => largeDialogs.set({ count: largeDialogs.state.count - 1 });
  }, [size]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, nativeEvent } = event;
    onKey?.(event);
    // After a pause, so that the field has passed on what was typed.
    if (key === 'Enter' && target instanceof HTMLInputElement && !nativeEvent.isComposing)
      setTimeout(() => mainButton.current?.click());
  };
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Overlay />
        <Radix.Content
          className={styles.dialog}
          data-size={size}
          style={fitsContent ? { height: 'fit-content' } : undefined}
          onKeyDown={onKeyDown}
          onCloseAutoFocus={returnFocus}
          // Esc closes the candidate list of an input method first.
          onEscapeKeyDown={(event) => event.isComposing && event.preventDefault()}
          aria-describedby={undefined}
          onInteractOutside={(event) => event.preventDefault()}
        >
          <Radix.Title className={styles.title}>{title}</Radix.Title>
          <div className={styles.body}>{children}</div>
          {(footer || done || submit) && (
            <div className={styles.footer}>
              {footer}
              {done && (
                <>
                  <Spacer />
                  <Button variant="primary" autoFocus={done === 'focused'} onClick={onClose}>
                    {t('Done')}
                  </Button>
                </>
              )}
              {submit && (
                <>
                  <Button onClick={onClose}>{t('Cancel')}</Button>
                  <Button ref={mainButton} variant="primary" disabled={submit.disabled} onClick={submit.run}>
                    {submit.label}
                  </Button>
                </>
              )}
            </div>
          )}
          <span className={styles.close}>
            <IconButton icon={X} label={t('Close')} shortcut="Escape" onClick={onClose} />
          </span>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** Radix's own would also lock the page's scrolling. The page does not scroll, and the lock restyles all of it. */
export function Overlay(): ReactNode {
  // Radix also turns the pointer off on the body, which would restyle all of it too. The overlay covers it anyway.
  useLayoutEffect(() => {
    const style = document.getElementById('root')?.style;
    if (!style || style.pointerEvents) return;
    style.pointerEvents = 'auto';
    return () => void (style.pointerEvents = '');
  }, []);
  return <div className={styles.overlay} />;
}

const HostContext = createContext<{ dialogs: DialogStack; key: number } | null>(null);

/** For a dialog with changes of its own: while `warning` is given, closing the window asks first. */
export function useUnsavedWarning(warning: string | undefined): void {
  const { dialogs, key = 0 } = use(HostContext) ?? {};
  useLayoutEffect(() => dialogs?.setUnsaved(key, warning), [dialogs, key, warning]);
}

export function DialogHost({
  dialogs,
  notifier,
}: {
  dialogs: DialogStack;
  notifier: Pick<Notifier, 'notifyError'>;
}): ReactNode {
  return useStore(dialogs, ({ open }) => open).map(({ key, node, close }) => {
    const fail = (error: unknown): void => {
      close();
      notifier.notifyError(msg('The dialog stopped working'), error);
    };
    return (
      <PanelBoundary key={key} name={t('The dialog')} onError={fail}>
        <HostContext value={{ dialogs, key }}>{node}</HostContext>
      </PanelBoundary>
    );
  });
}
