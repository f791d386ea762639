import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { Fragment, type ReactNode } from 'react';
import { create } from 'zustand';
import { IconButton } from './Button.tsx';
import { PanelBoundary } from './PanelBoundary.tsx';
import { notifyError } from './notify.ts';
import styles from './popups.module.css';

export interface DialogProps {
  title: string;
  onClose: () => void;
  /** 420, 720 and 1120 pixels wide. A large dialog is also as tall as the window allows, and has no padding. */
  size?: 'small' | 'medium' | 'large';
  /** Buttons, the main one last. */
  footer?: ReactNode;
  children: ReactNode;
}

export function Dialog({ title, onClose, size = 'small', footer, children }: DialogProps): ReactNode {
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={styles.overlay} />
        <Radix.Content
          className={styles.dialog}
          data-size={size}
          aria-describedby={undefined}
          onInteractOutside={(event) => event.preventDefault()}
        >
          <Radix.Title className={styles.title}>{title}</Radix.Title>
          <div className={styles.body}>{children}</div>
          {footer && <div className={styles.footer}>{footer}</div>}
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
