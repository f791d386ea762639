import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Spacer } from '../../ui/layout.tsx';
import styles from './editor.module.css';

interface EditorDialogProps {
  /** "tileset" or "skin". */
  noun: string;
  isNew: boolean;
  undo?: () => void;
  onSave: () => void;
  onCancel: () => void;
  left: ReactNode;
  right: ReactNode;
  children: ReactNode;
}

/** The frame of the tileset and skin dialogs: settings, then the image and its slots, then the preview. */
export function EditorDialog({
  noun,
  isNew,
  undo,
  onSave,
  onCancel,
  left,
  right,
  children,
}: EditorDialogProps): ReactNode {
  const [isLeaving, setLeaving] = useState(false);
  const footer = (
    <>
      <Button variant="ghost" icon={Undo2} disabled={!undo} onClick={undo}>
        Undo
      </Button>
      <Spacer />
      <Button onClick={onCancel}>Cancel</Button>
      <Button variant="primary" onClick={onSave}>
        {isNew ? `Add ${noun}` : 'Save'}
      </Button>
    </>
  );
  const leavingFooter = (
    <>
      <Button onClick={() => setLeaving(false)}>Keep editing</Button>
      <Button variant="primary" onClick={onCancel}>
        Discard
      </Button>
    </>
  );
  return (
    <Dialog
      title={`${isNew ? 'New' : 'Edit'} ${noun}`}
      size="large"
      footer={footer}
      onClose={undo ? () => setLeaving(true) : onCancel}
    >
      <div className={styles.columns}>
        <div className={styles.side}>{left}</div>
        <div className={styles.middle}>{children}</div>
        <div className={styles.side}>{right}</div>
      </div>
      {isLeaving && (
        <Dialog title="Discard your changes?" footer={leavingFooter} onClose={() => setLeaving(false)}>
          <p>The changes to this {noun} are not in the pack yet.</p>
        </Dialog>
      )}
    </Dialog>
  );
}
