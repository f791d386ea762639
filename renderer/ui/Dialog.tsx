import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { Fragment, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { create } from 'zustand';
import { Button, IconButton } from './Button.tsx';
import { PanelBoundary } from './PanelBoundary.tsx';
import { notifyError } from './notify.ts';
import styles from './popups.module.css';
import { useReturnFocus } from './use-return-focus.ts';

export interface DialogProps {
  title: string;
  onClose: () => void;
  /** 420 and 720 pixels wide. A large dialog takes most of the window, and has no padding. */
  size?: 'small' | 'medium' | 'large';
  /** Buttons, the main one last. */
  footer?: ReactNode;
  /** Adds Cancel and a main button, which Enter also presses. */
  submit?: { label: string; disabled?: boolean; run: () => void };
  /** The window's shortcuts are off while a dialog is open, so it handles its own. */
  onKey?: (event: KeyboardEvent) => void;
  children: ReactNode;
}

export function Dialog({ title, onClose, size = 'small', footer, submit, onKey, children }: DialogProps): ReactNode {
  const mainButton = useRef<HTMLButtonElement>(null);
  const returnFocus = useReturnFocus();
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
        <Radix.Overlay className={styles.overlay} />
        <Radix.Content
          className={styles.dialog}
          data-size={size}
          onKeyDown={onKeyDown}
          onCloseAutoFocus={returnFocus}
          aria-describedby={undefined}
          onInteractOutside={(event) => event.preventDefault()}
        >
          <Radix.Title className={styles.title}>{title}</Radix.Title>
          <div className={styles.body}>{children}</div>
          {(footer || submit) && (
            <div className={styles.footer}>
              {footer}
              {submit && (
                <>
                  <Button onClick={onClose}>Cancel</Button>
                  <Button ref={mainButton} variant="primary" disabled={submit.disabled} onClick={submit.run}>
                    {submit.label}
                  </Button>
                </>
              )}
            </div>
          )}
          <span className={styles.close}>
            <IconButton icon={X} label="Close" shortcut="Escape" onClick={onClose} />
          </span>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface OpenDialog {
  key: number;
  node: ReactNode;
}

const useDialogs = create<{ open: OpenDialog[] }>(() => ({ open: [] }));
let lastKey = 0;

/** Opens a dialog from anywhere: `showDialog((close) => <Dialog onClose={close} …/>)`. */
export function showDialog(render: (close: () => void) => ReactNode): void {
  const key = ++lastKey;
  const close = (): void => useDialogs.setState(({ open }) => ({ open: open.filter((dialog) => dialog.key !== key) }));
  const fail = (error: unknown): void => {
    close();
    notifyError('The dialog stopped working', error);
  };
  const node = (
    <PanelBoundary name="The dialog" onError={fail}>
      {render(close)}
    </PanelBoundary>
  );
  useDialogs.setState(({ open }) => ({ open: [...open, { key, node }] }));
}

export function isDialogOpen(): boolean {
  return useDialogs.getState().open.length > 0;
}

export function DialogHost(): ReactNode {
  return useDialogs(({ open }) => open).map(({ key, node }) => <Fragment key={key}>{node}</Fragment>);
}
